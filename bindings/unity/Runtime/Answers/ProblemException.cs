#nullable enable

using System;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>A request that the engine refused, or could not answer in time.</summary>
    public sealed class ProblemException : Exception
    {
        internal ProblemException(JObject fields)
            : base(fields.Required("detail").Text())
        {
            Status = (int)fields.Required("status");
            Code = fields.Required("code").Text();
            Title = fields.Required("title").Text();
            Field = fields.Optional("field")?.Text();
            Reason = fields.Optional("reason").Object(Reason.Read);
        }

        /// <summary>The HTTP status that the server would have sent.</summary>
        public int Status { get; }

        /// <summary>
        /// The sort of error, such as <c>illegal_move</c> or <c>out_of_time</c>. New codes may appear.
        /// </summary>
        public string Code { get; }

        /// <summary>The sort of error, in a few words.</summary>
        public string Title { get; }

        /// <summary>What is wrong and how to mend it, for programmers.</summary>
        public string Detail => Message;

        /// <summary>The input at fault, such as <c>moves[3]</c> or <c>colors</c>.</summary>
        public string? Field { get; }

        /// <summary>What to tell the player, if a player can cause it.</summary>
        public Reason? Reason { get; }
    }
}
