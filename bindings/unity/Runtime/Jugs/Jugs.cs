#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace PourhouseEngine
{
    /// <summary>Levels, solutions, hints and scores for water jugs.</summary>
    /// <inheritdoc cref="Engine" path="/remarks"/>
    public static class Jugs
    {
        /// <summary>Makes a level.</summary>
        public static Task<JugsLevel> GenerateAsync(
            JugsSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("jugs/generate", settings), JugsLevel.Read, cancellationToken);

        /// <summary>The level for a date. For the player's own day, pass <see cref="DateTime.Today"/>.</summary>
        public static Task<JugsLevel> DailyAsync(
            DateTime date, JugsDailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address($"jugs/daily/{Address.Spell(date)}", options), JugsLevel.Read, cancellationToken);

        /// <summary>The level for today in <see cref="DailyOptions.TimeZone"/>, by the device's clock.</summary>
        public static Task<JugsLevel> TodayAsync(
            JugsDailyOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("jugs/daily/today", options), JugsLevel.Read, cancellationToken);

        /// <summary>Makes levels, no two alike.</summary>
        public static Task<Pack<JugsLevel>> PackAsync(
            int count, JugsSettings? settings = null, CancellationToken cancellationToken = default) =>
            Engine.Get(new Address("jugs/pack", settings).Add("count", count), JugsLevel.ReadPack, cancellationToken);

        /// <summary>Makes the levels of a plan, which is JSON with a list of <c>stages</c>.</summary>
        public static Task<Pack<JugsLevel>> PackFromPlanAsync(
            string plan, LevelOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(new Address("jugs/pack", options), plan, JugsLevel.ReadPack, cancellationToken);

        /// <summary>Finds a shortest solution, or proves that there is none.</summary>
        public static Task<JugsSolution> SolveAsync(
            JugsPuzzle puzzle, JugsSolveOptions? options = null, CancellationToken cancellationToken = default) =>
            Engine.Post(new Address("jugs/solve", options), puzzle.ToJson(), JugsSolution.Read, cancellationToken);

        /// <summary>The next best move, after everything that the player has done.</summary>
        public static Task<Hint<JugsMove>> HintAsync(
            JugsPuzzle puzzle,
            IEnumerable<JugsMove> moves,
            Options? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("jugs/hint", options),
                Json.Play(puzzle, moves),
                fields => new Hint<JugsMove>(fields, JugsMove.Read),
                cancellationToken);

        /// <summary>The stars for everything that the player has done, undos and restarts included.</summary>
        public static Task<Score<JugsMove>> ScoreAsync(
            JugsPuzzle puzzle,
            IEnumerable<JugsMove> moves,
            ScoreOptions? options = null,
            CancellationToken cancellationToken = default) =>
            Engine.Post(
                new Address("jugs/score", options),
                Json.Play(puzzle, moves),
                fields => new Score<JugsMove>(fields, JugsMove.Read),
                cancellationToken);
    }
}
