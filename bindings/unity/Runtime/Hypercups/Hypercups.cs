#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace PourhouseEngine
{
    /// <summary>Levels, solutions, hints and scores for hypercups.</summary>
    /// <inheritdoc cref="Engine" path="/remarks"/>
    public static class Hypercups
    {
        /// <summary>Makes a level.</summary>
        public static Task<HypercupsLevel> GenerateAsync(
            HypercupsSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("hypercups/generate", settings), HypercupsLevel.Read, cancellationToken);

        /// <summary>The level for a date. For the player's own day, pass <see cref="DateTime.Today"/>.</summary>
        public static Task<HypercupsLevel> DailyAsync(
            DateTime date, DailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address($"hypercups/daily/{Address.Spell(date)}", options), HypercupsLevel.Read, cancellationToken);

        /// <summary>The level for today in <see cref="DailyOptions.TimeZone"/>, by the device's clock.</summary>
        public static Task<HypercupsLevel> TodayAsync(
            DailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("hypercups/daily/today", options), HypercupsLevel.Read, cancellationToken);

        /// <summary>Makes levels, no two alike.</summary>
        public static Task<Pack<HypercupsLevel>> PackAsync(
            int count, HypercupsSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(
                new Address("hypercups/pack", settings).Add("count", count),
                HypercupsLevel.ReadPack,
                cancellationToken);

        /// <summary>Makes the levels of a plan, which is JSON with a list of <c>stages</c>.</summary>
        public static Task<Pack<HypercupsLevel>> PackFromPlanAsync(
            string plan, LevelOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(new Address("hypercups/pack", options), plan, HypercupsLevel.ReadPack, cancellationToken);

        /// <summary>Finds a shortest solution, or proves that there is none.</summary>
        public static Task<Solution<HypercupsMove>> SolveAsync(
            HypercupsPuzzle puzzle, SolveOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("hypercups/solve", options),
                puzzle.ToJson(),
                fields => new Solution<HypercupsMove>(fields, HypercupsMove.Read),
                cancellationToken);

        /// <summary>The next best move, after everything that the player has done.</summary>
        public static Task<Hint<HypercupsMove>> HintAsync(
            HypercupsPuzzle puzzle,
            IEnumerable<HypercupsMove> moves,
            Options? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("hypercups/hint", options),
                Json.Play(puzzle, moves),
                fields => new Hint<HypercupsMove>(fields, HypercupsMove.Read),
                cancellationToken);

        /// <summary>The stars for everything that the player has done, undos and restarts included.</summary>
        public static Task<Score<HypercupsMove>> ScoreAsync(
            HypercupsPuzzle puzzle,
            IEnumerable<HypercupsMove> moves,
            ScoreOptions? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("hypercups/score", options),
                Json.Play(puzzle, moves),
                fields => new Score<HypercupsMove>(fields, HypercupsMove.Read),
                cancellationToken);
    }
}
