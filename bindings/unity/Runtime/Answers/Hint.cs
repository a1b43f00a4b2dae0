#nullable enable

using System;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>How a game stands.</summary>
    public enum HintStatus
    {
        /// <summary>It can be won, and the hint has a move.</summary>
        Solvable,
        /// <summary>A blind hint has a move, but winning takes luck.</summary>
        Uncertain,
        /// <summary>It is won.</summary>
        Finished,
        /// <summary>It cannot be won from here.</summary>
        Stuck,
        /// <summary>Time or memory ran out with nothing found.</summary>
        Unknown,
    }

    /// <summary>The next best move, or why there is none.</summary>
    public class Hint<TMove> : JsonObject
        where TMove : class
    {
        internal Hint(JObject fields, Func<JObject, TMove> readMove)
            : base(fields)
        {
            Move = fields.Optional("move").Object(readMove);
            Reason = fields.Optional("reason").Object(Reason.Read);
        }

        /// <summary>How the game stands.</summary>
        public HintStatus Status => Fields.Required("status").Keyword<HintStatus>();

        /// <summary>The move to make. It can be added to the game's moves as it is.</summary>
        public TMove? Move { get; }

        /// <summary>The moves still needed, counting that one.</summary>
        public long? MovesLeft => (long?)Fields["moves_left"];

        /// <summary>The same in decimal, in place of <see cref="MovesLeft"/>, when it is above 2^53.</summary>
        public string? MovesLeftText => (string?)Fields["moves_left_text"];

        /// <summary>Whether it is proved that no finish is shorter.</summary>
        public bool? Optimal => (bool?)Fields["optimal"];

        /// <summary>Why the game is stuck.</summary>
        public Reason? Reason { get; }

        /// <summary>When stuck, the fewest moves to take back to a position that can be won, if there is one.</summary>
        public int? Undo => (int?)Fields["undo"];

        /// <summary>False if time ran out before every part was proved. Those parts are null.</summary>
        public bool Complete => (bool)Fields.Required("complete");
    }
}
