#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace PourhouseEngine
{
    /// <summary>Levels, solutions, hints and scores for water sort.</summary>
    /// <inheritdoc cref="Engine" path="/remarks"/>
    public static class WaterSort
    {
        /// <summary>Makes a level.</summary>
        public static Task<WaterSortLevel> GenerateAsync(
            WaterSortSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("water-sort/generate", settings), WaterSortLevel.Read, cancellationToken);

        /// <summary>A level of the campaign, by its number from 1 to 1,000,000.</summary>
        public static Task<WaterSortLevel> LevelAsync(
            int number, LevelOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address($"water-sort/levels/{Address.Spell(number)}", options),
                WaterSortLevel.Read,
                cancellationToken);

        /// <summary>A run of the campaign's levels.</summary>
        public static Task<Pack<WaterSortLevel>> LevelsAsync(
            int from, int count, LevelOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address("water-sort/levels", options).Add("from", from).Add("count", count),
                WaterSortLevel.ReadPack,
                cancellationToken);

        /// <summary>The level for a date. For the player's own day, pass <see cref="DateTime.Today"/>.</summary>
        public static Task<WaterSortLevel> DailyAsync(
            DateTime date, DailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address($"water-sort/daily/{Address.Spell(date)}", options),
                WaterSortLevel.Read,
                cancellationToken);

        /// <summary>The level for today in <see cref="DailyOptions.TimeZone"/>, by the device's clock.</summary>
        public static Task<WaterSortLevel> TodayAsync(
            DailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("water-sort/daily/today", options), WaterSortLevel.Read, cancellationToken);

        /// <summary>Makes levels, no two alike.</summary>
        public static Task<Pack<WaterSortLevel>> PackAsync(
            int count, WaterSortSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address("water-sort/pack", settings).Add("count", count),
                WaterSortLevel.ReadPack,
                cancellationToken);

        /// <summary>Makes the levels of a plan, which is JSON with a list of <c>stages</c>.</summary>
        public static Task<Pack<WaterSortLevel>> PackFromPlanAsync(
            string plan, LevelOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(new Address("water-sort/pack", options), plan, WaterSortLevel.ReadPack, cancellationToken);

        /// <summary>Finds a shortest solution, or proves that there is none.</summary>
        public static Task<WaterSortSolution> SolveAsync(
            WaterSortPuzzle puzzle, SolveOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("water-sort/solve", options), puzzle.ToJson(), WaterSortSolution.Read, cancellationToken);

        /// <summary>The next best move, after everything that the player has done.</summary>
        public static Task<WaterSortHint> HintAsync(
            WaterSortPuzzle puzzle,
            IEnumerable<WaterSortMove> moves,
            WaterSortHintOptions? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("water-sort/hint", options),
                Json.Play(puzzle, moves),
                WaterSortHint.Read,
                cancellationToken);

        /// <summary>The stars for everything that the player has done, undos and restarts included.</summary>
        public static Task<Score<WaterSortMove>> ScoreAsync(
            WaterSortPuzzle puzzle,
            IEnumerable<WaterSortMove> moves,
            WaterSortScoreOptions? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("water-sort/score", options),
                Json.Play(puzzle, moves),
                fields => new Score<WaterSortMove>(fields, WaterSortMove.Read),
                cancellationToken);
    }
}
