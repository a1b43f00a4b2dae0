#nullable enable

namespace PourhouseEngine
{
    /// <summary>What a hypercups level should be like.</summary>
    public sealed class HypercupsSettings : LevelSettings
    {
        /// <summary>The most cups: 3 to 50; 12 by default.</summary>
        public int? MaxCups { get; set; }

        /// <summary>The most sides: 2 to 12; 4 by default.</summary>
        public int? MaxSides { get; set; }

        internal override Address AddTo(Address address) =>
            base.AddTo(address).Add("max_cups", MaxCups).Add("max_sides", MaxSides);
    }
}
