#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>What makes one cup differ from a plain one.</summary>
    public sealed class SpecialCup : JsonObject
    {
        private SpecialCup(JObject fields)
            : base(fields)
        {
            Hidden = fields.Optional("hidden").Numbers();
            Lock = fields.Optional("lock").Object(CupLock.Read);
        }

        /// <summary>The cup's index.</summary>
        public int Cup => (int)Fields.Required("cup");

        /// <summary>The places of its hidden layers, from 0 at the bottom.</summary>
        public IReadOnlyList<int> Hidden { get; }

        /// <summary>If false, nothing is poured out of it.</summary>
        public bool Gives => (bool?)Fields["gives"] ?? true;

        /// <summary>If false, nothing is poured into it, and it must end empty.</summary>
        public bool Receives => (bool?)Fields["receives"] ?? true;

        /// <summary>The one colour that it takes, if it takes no other.</summary>
        public string? Only => (string?)Fields["only"];

        /// <summary>Whether it must end empty. So must any cup that holds one layer.</summary>
        public bool Spare => (bool?)Fields["spare"] ?? false;

        /// <summary>Whether any colour may be poured onto any other in it.</summary>
        public bool TakesAny => (bool?)Fields["takes_any"] ?? false;

        /// <summary>Whether it is one of the cups whose completion finishes the board.</summary>
        public bool Target => (bool?)Fields["target"] ?? false;

        /// <summary>What opens it, if it starts locked.</summary>
        public CupLock? Lock { get; }

        internal static SpecialCup Read(JObject fields) => new SpecialCup(fields);
    }

    /// <summary>What opens a locked cup, which neither gives nor receives until then.</summary>
    public sealed class CupLock : JsonObject
    {
        private CupLock(JObject fields)
            : base(fields)
        {
            Cups = fields.Optional("cups").Numbers();
            Key = fields.Optional("key").Object(LockKey.Read);
        }

        /// <summary>It opens when a cup is complete in this colour, or <see cref="Completed"/> cups are.</summary>
        public string? Color => (string?)Fields["color"];

        /// <summary>It opens when this many cups are complete at once.</summary>
        public int? Completed => (int?)Fields["completed"];

        /// <summary>It opens when any of these cups is complete.</summary>
        public IReadOnlyList<int> Cups { get; }

        /// <summary>It opens when this layer is on top, or gone.</summary>
        public LockKey? Key { get; }

        /// <summary>It opens after this many pours.</summary>
        public int? Moves => (int?)Fields["moves"];

        internal static CupLock Read(JObject fields) => new CupLock(fields);
    }

    /// <summary>The layer in which a lock's key lies.</summary>
    public sealed class LockKey : JsonObject
    {
        private LockKey(JObject fields) : base(fields) { }

        /// <summary>The cup's index.</summary>
        public int Cup => (int)Fields.Required("cup");

        /// <summary>The layer's place, from 0 at the bottom.</summary>
        public int Layer => (int)Fields.Required("layer");

        internal static LockKey Read(JObject fields) => new LockKey(fields);
    }
}
