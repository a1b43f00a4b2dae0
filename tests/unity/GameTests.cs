// The package as a game uses it.

using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using PourhouseEngine;
using PourhouseEngine.Samples;
using UnityEngine;
using static Check;

internal static class GameTests
{
    private static readonly WaterSortHintOptions Hints = new() { TimeLimitMs = Patient };
    private static readonly WaterSortScoreOptions Scores = new() { TimeLimitMs = Patient };

    public static async Task HintsWinEachMechanicOfTheCampaignInPar()
    {
        foreach (var number in new[] { 6, 11, 16, 21, 26 })
        {
            var level = await WaterSort.LevelAsync(number, new() { Generator = 2, TimeLimitMs = Patient });
            That(level.Introduces != null && level.Number == number, $"a new mechanic in {level}");
            var score = await WinByHints(level.Puzzle, new List<WaterSortMove>());
            Equal((3, level.FewestMoves), (score.Stars.GetValueOrDefault(), score.MoveCount));
        }
    }

    public static async Task HintsWinJugsAndHypercups()
    {
        var jugs = await Jugs.GenerateAsync(new() { Code = "a", Jugs = 3, Unit = JugsUnit.Pint });
        var pours = new List<JugsMove> { JugsMove.Fill(0), JugsMove.Empty(0), JugsMove.Restart() };
        pours.AddRange(new[] { JugsMove.Fill(1), JugsMove.Pour(1, 0), JugsMove.Undo(), JugsMove.Undo() });
        while (await Jugs.HintAsync(jugs.Puzzle, pours) is { Move: { } move })
        {
            Contains("pint", move.Text!);
            pours.Add(JugsMove.Parse(move.ToJson()));
        }
        var score = await Jugs.ScoreAsync(jugs.Puzzle, pours);
        Equal((jugs.FewestMoves, 2, 1, true), (score.MoveCount, score.Undos, score.Restarts, score.Finished));

        var cups = await Hypercups.GenerateAsync(new() { Code = "a" });
        var first = HypercupsMove.Flip(Enumerable.Range(0, cups.Puzzle.Flips));
        var flips = new List<HypercupsMove> { first, HypercupsMove.Undo(), first, HypercupsMove.Restart() };
        while (await Hypercups.HintAsync(cups.Puzzle, flips) is { Move: { } move })
        {
            flips.Add(HypercupsMove.Parse(move.ToJson()));
        }
        var stars = await Hypercups.ScoreAsync(cups.Puzzle, flips);
        Equal((cups.FewestMoves, 1, 1, true), (stars.MoveCount, stars.Undos, stars.Restarts, stars.Finished));
    }

    public static async Task ALostGameIsSavedByUndoOrACup()
    {
        var puzzle = WaterSortPuzzle.FromLayout("CCCB/AABA/BACB/-");
        var lost = new[] { WaterSortMove.Pour(1, 3), WaterSortMove.Pour(0, 1) };
        var hint = await WaterSort.HintAsync(puzzle, lost, Hints);
        That(hint is { Status: HintStatus.Stuck, Undo: 2, ExtraCupHelps: true }, $"{hint}");
        Equal("no_moves", hint.Reason!.Code);

        Task<Score<WaterSortMove>> After(params WaterSortMove[] more) => WinByHints(puzzle, lost.Concat(more).ToList());
        That(await After(WaterSortMove.Undo(), WaterSortMove.Undo()) is { Stars: 3, Undos: 2 }, "free undos");
        That(await After(WaterSortMove.Restart()) is { Stars: 3, Restarts: 1 }, "a free restart");
        That(await After(WaterSortMove.AddCup()) is { Stars: < 3, ExtraCups: 1 }, "a cup for a star");
    }

    public static async Task BoostersAreMoves()
    {
        var cups = new[] { "BCCC", "ABAA", "BCAB", "" }.Select(cup => cup.Select(layer => $"{layer}").ToList());
        var puzzle = WaterSortPuzzle.FromCups(cups, capacity: 4);
        var hint = await WaterSort.HintAsync(
            puzzle, new WaterSortMove[0], new() { Shuffle = true, TimeLimitMs = Patient });
        foreach (var shuffle in new[] { hint.Shuffle!, WaterSortMove.Shuffle(hint.Shuffle!.After!) })
        {
            That(await WinByHints(puzzle, new() { shuffle }) is { Stars: 2, Boosters: 1 }, "a shuffle for a star");
            Equal(2, (await WinByHints(puzzle, new() { shuffle, WaterSortMove.Uncover() })).Boosters);
        }
    }

    public static async Task ASavedGameGoesOn()
    {
        var settings = new WaterSortSettings { Code = "a", Colors = 3, HiddenLayers = 3, Solution = true };
        var made = await WaterSort.PackAsync(2, settings);
        var level = WaterSortLevel.Parse(WaterSortLevel.ParsePack(made.ToJson()).Levels[1].ToJson());
        Equal(made.Levels[1].ToJson(), level.ToJson());
        Equal(3, level.Puzzle.SpecialCups.Sum(cup => cup.Hidden.Count));
        var moves = level.Moves!.Take(3).Select(move => WaterSortMove.Parse(move.ToJson())).ToList();
        Equal(level.FewestMoves, (await WinByHints(level.Puzzle, moves)).MoveCount);
    }

    public static async Task AFieldOfALaterEngineGoesBackWithItsPuzzle()
    {
        var json = (await WaterSort.LevelAsync(1)).ToJson().Replace("\"cups\":", "\"portals\":[1],\"cups\":");
        var level = WaterSortLevel.Parse(json);
        Equal(json, level.ToJson());
        // This engine refuses the field, which shows that it arrived.
        var problem = await Throws<ProblemException>(() => WaterSort.HintAsync(level.Puzzle, new WaterSortMove[0]));
        Contains("portals", problem.Detail);
    }

    public static async Task AnIllegalMoveHasAReasonForThePlayer()
    {
        var moves = new[] { WaterSortMove.Pour(0, 2), WaterSortMove.Pour(2, 1) };
        var problem = await Throws<ProblemException>(
            () => WaterSort.ScoreAsync(WaterSortPuzzle.FromLayout("ABAB/BABA/-/-"), moves, new() { Lang = "ja" }));
        Equal((422, "illegal_move", "moves[1]"), (problem.Status, problem.Code, problem.Field));
        Equal(("cup_full", 1), (problem.Reason!.Code, (int)problem.Reason.Args["cup"]!));
        That(problem.Reason.Text.Any(letter => letter is >= 'ぁ' and <= 'ん'), $"Japanese in {problem.Reason}");
        That(problem.Detail == problem.Message && problem.Title.Length > 0, "a detail and a title");
    }

    public static async Task TheSampleWins()
    {
        await new Autoplay().PlayAsync(CancellationToken.None);
        Equal("3 stars.", Debug.Lines.Last());
    }

    public static async Task TheDocsRun()
    {
        var logs = new List<string>();
        foreach (var snippet in Docs.Snippets)
        {
            Debug.Lines.Clear();
            await snippet();
            logs.Add(string.Join("|", Debug.Lines));
        }
        Equal(3, logs.Count);
        Contains("Pour cup", logs[0]);
        Contains("image/png", logs[1]);
        Contains("Par is", logs[2]);
    }

    private static async Task<Score<WaterSortMove>> WinByHints(WaterSortPuzzle puzzle, List<WaterSortMove> moves)
    {
        while (await WaterSort.HintAsync(puzzle, moves, Hints) is { Move: { } move })
        {
            moves.Add(move);
        }
        var score = await WaterSort.ScoreAsync(puzzle, moves, Scores);
        That(score.Finished, $"a win in {score}");
        return score;
    }
}

/// <summary>The class that earlier docs had users copy. The package must compile beside it.</summary>
public static class Pourhouse
{
}
