#nullable enable

namespace PourhouseEngine
{
    /// <summary>The options of any level or pack.</summary>
    public class LevelOptions : StarOptions
    {
        /// <summary>
        /// Any text of up to 100 characters. The same code and settings give the same levels on every device. Without
        /// one, the campaign and the daily level use <c>classic</c>, and other levels get a random one.
        /// </summary>
        public string? Code { get; set; }

        /// <summary>The generator's version: 1 or 2. Water sort's special cups come from 2.</summary>
        public int? Generator { get; set; }

        /// <summary>Gives each level a shortest solution.</summary>
        public bool? Solution { get; set; }

        internal override Address AddTo(Address address) =>
            base.AddTo(address).Add("code", Code).Add("generator", Generator).Add("solution", Solution);
    }

    /// <summary>The options of a daily level.</summary>
    public class DailyOptions : LevelOptions
    {
        /// <summary>Where today is reckoned: an IANA name, such as <c>Europe/Berlin</c>. UTC by default.</summary>
        public string? TimeZone { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address).Add("time_zone", TimeZone);
    }

    /// <summary>What a generated level should be like. Each kind of puzzle adds its own settings.</summary>
    public abstract class LevelSettings : LevelOptions
    {
        /// <summary>The least that par may be.</summary>
        public int? MinMoves { get; set; }

        /// <summary>The most that par may be.</summary>
        public int? MaxMoves { get; set; }

        internal override Address AddTo(Address address) =>
            base.AddTo(address).Add("min_moves", MinMoves).Add("max_moves", MaxMoves);
    }
}
