#nullable enable

namespace PourhouseEngine
{
    /// <summary>What a water-sort level should be like. Scores and special cups select generator 2.</summary>
    public sealed class WaterSortSettings : LevelSettings
    {
        /// <summary>2 to 20; 5 by default.</summary>
        public int? Colors { get; set; }

        /// <summary>The layers in a cup: 3 to 8; 4 by default.</summary>
        public int? Capacity { get; set; }

        /// <summary>Plain empty cups: 2 by default, or 1 beside special empty cups that hold a cupful.</summary>
        public int? EmptyCups { get; set; }

        /// <summary>How much a pour moves.</summary>
        public Rules? Rules { get; set; }

        /// <summary>The grade; any by default.</summary>
        public Grade? Difficulty { get; set; }

        /// <summary>Instead of a grade, the lowest difficulty score, from 0.</summary>
        public int? MinScore { get; set; }

        /// <summary>Instead of a grade, the highest difficulty score, up to 100.</summary>
        public int? MaxScore { get; set; }

        /// <summary>Your own colour names, separated by commas. A level of n colours uses the first n.</summary>
        public string? Palette { get; set; }

        /// <summary>How many layers are hidden.</summary>
        public int? HiddenLayers { get; set; }

        /// <summary>With false, only levels whose hidden layers are proved to need no luck.</summary>
        public bool? NeedsLuck { get; set; }

        /// <summary>How hidden layers come to light.</summary>
        public Reveal? Reveal { get; set; }

        /// <summary>How many full cups are locked until a colour is complete.</summary>
        public int? LockedCups { get; set; }

        /// <summary>How many more empty cups there are that give nothing back.</summary>
        public int? ReceiveOnlyCups { get; set; }

        /// <summary>How many more empty cups there are that take only one colour.</summary>
        public int? OneColorCups { get; set; }

        /// <summary>How many more empty cups there are that must end empty.</summary>
        public int? SpareCups { get; set; }

        /// <summary>The layers that a spare holds: 1 by default.</summary>
        public int? SpareCapacity { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address)
            .Add("colors", Colors)
            .Add("capacity", Capacity)
            .Add("empty_cups", EmptyCups)
            .Add("rules", Rules)
            .Add("difficulty", Difficulty)
            .Add("min_score", MinScore)
            .Add("max_score", MaxScore)
            .Add("palette", Palette)
            .Add("hidden_layers", HiddenLayers)
            .Add("needs_luck", NeedsLuck)
            .Add("reveal", Reveal)
            .Add("locked_cups", LockedCups)
            .Add("receive_only_cups", ReceiveOnlyCups)
            .Add("one_color_cups", OneColorCups)
            .Add("spare_cups", SpareCups)
            .Add("spare_capacity", SpareCapacity);
    }

    /// <summary>The options of a water-sort hint.</summary>
    public sealed class WaterSortHintOptions : Options
    {
        /// <summary>Gives no hidden layer away: the hint rests only on what the player has seen.</summary>
        public bool? Blind { get; set; }

        /// <summary>When stuck, looks for a shuffle of one cup that makes the game winnable.</summary>
        public bool? Shuffle { get; set; }

        /// <summary>How many cups an attempt may add: 0 to 3; 1 by default.</summary>
        public int? ExtraCups { get; set; }

        /// <summary>If false, a layer that was revealed stays so after an undo.</summary>
        public bool? UndoHides { get; set; }

        internal override Address AddTo(Address address) => base.AddTo(address)
            .Add("blind", Blind)
            .Add("shuffle", Shuffle)
            .Add("extra_cups", ExtraCups)
            .Add("undo_hides", UndoHides);
    }

    /// <summary>The options of a water-sort score.</summary>
    public sealed class WaterSortScoreOptions : ScoreOptions
    {
        /// <summary>
        /// In a review, marks the moves that went wrong only because of layers that the player had not seen.
        /// </summary>
        public bool? Blind { get; set; }

        /// <inheritdoc cref="WaterSortHintOptions.ExtraCups"/>
        public int? ExtraCups { get; set; }

        /// <inheritdoc cref="WaterSortHintOptions.UndoHides"/>
        public bool? UndoHides { get; set; }

        internal override Address AddTo(Address address) =>
            base.AddTo(address).Add("blind", Blind).Add("extra_cups", ExtraCups).Add("undo_hides", UndoHides);
    }
}
