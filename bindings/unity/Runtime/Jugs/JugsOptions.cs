#nullable enable

namespace PourhouseEngine
{
    /// <summary>What a jugs level should be like.</summary>
    public sealed class JugsSettings : LevelSettings
    {
        /// <summary>How many jugs: 2 or 3.</summary>
        public int? Jugs { get; set; }

        /// <summary>The smallest jug allowed: 2 by default.</summary>
        public int? MinCapacity { get; set; }

        /// <summary>The largest jug allowed: 20 by default, at most 100.</summary>
        public int? MaxCapacity { get; set; }

        /// <summary>If true, only puzzles that need every jug.</summary>
        public bool? NeedsEveryJug { get; set; }

        /// <summary>What amounts are called. It changes words only, never the puzzle.</summary>
        public JugsUnit? Unit { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address)
            .Add("jugs", Jugs)
            .Add("min_capacity", MinCapacity)
            .Add("max_capacity", MaxCapacity)
            .Add("needs_every_jug", NeedsEveryJug)
            .Add("unit", Unit);
    }

    /// <summary>The options of a daily jugs level.</summary>
    public sealed class JugsDailyOptions : DailyOptions
    {
        /// <inheritdoc cref="JugsSettings.Unit"/>
        public JugsUnit? Unit { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address).Add("unit", Unit);
    }

    /// <summary>What the best solution has least of.</summary>
    public enum JugsCost
    {
        /// <summary>Moves.</summary>
        Moves,
        /// <summary>Water that is filled, poured and emptied.</summary>
        Water,
    }

    /// <summary>The options of a jugs solution.</summary>
    public sealed class JugsSolveOptions : SolveOptions
    {
        /// <summary>What the solution has least of: moves by default.</summary>
        public JugsCost? Minimize { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address).Add("minimize", Minimize);
    }
}
