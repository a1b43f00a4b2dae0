#nullable enable

namespace PourhouseEngine
{
    /// <summary>What every call takes. An option that is left null has the engine's default.</summary>
    public class Options
    {
        /// <summary>The language of what a player reads, as a tag such as <c>es-MX</c>. English by default.</summary>
        public string? Lang { get; set; }

        /// <summary>How long the engine may work: 2,000 by default for a search, and over 10,000 for levels.</summary>
        public int? TimeLimitMs { get; set; }

        internal virtual Address AddTo(Address address) => address.Add("lang", Lang).Add("time_limit_ms", TimeLimitMs);
    }

    /// <summary>The options of a solution.</summary>
    public class SolveOptions : Options
    {
        /// <summary>Gives each move the position after it.</summary>
        public bool? States { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address).Add("states", States);
    }

    /// <summary>The rule for stars. Each limit is par, plus some moves, plus a percentage of par rounded up.</summary>
    public abstract class StarOptions : Options
    {
        /// <summary>The moves over par for three stars: 1 by default.</summary>
        public int? ThreeStarsExtra { get; set; }

        /// <summary>The percentage over par for three stars: 10 by default.</summary>
        public int? ThreeStarsPercent { get; set; }

        /// <summary>The moves over par for two stars: 2 by default.</summary>
        public int? TwoStarsExtra { get; set; }

        /// <summary>The percentage over par for two stars: 50 by default.</summary>
        public int? TwoStarsPercent { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address)
            .Add("three_stars_extra", ThreeStarsExtra)
            .Add("three_stars_percent", ThreeStarsPercent)
            .Add("two_stars_extra", TwoStarsExtra)
            .Add("two_stars_percent", TwoStarsPercent);
    }

    /// <summary>The options of a score.</summary>
    public class ScoreOptions : StarOptions
    {
        /// <summary>Adds a verdict on each counted move.</summary>
        public bool? Review { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address).Add("review", Review);
    }
}
