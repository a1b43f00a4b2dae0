// What crosses to the C library and back: text, bytes, threads and failures.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using PourhouseEngine;
using static Check;

internal static class CallTests
{
    public static async Task ACodeArrivesAsItWasWritten()
    {
        foreach (var code in new[] { "c++", "crème", "a&b=c#d?e/f", "100%25 🍓", "\"\\" })
        {
            Equal(code, (await Hypercups.GenerateAsync(new() { Code = code })).Code);
        }
        var level = await Jugs.TodayAsync(new() { TimeZone = "Etc/GMT+11" });
        That(level.Date!.StartsWith("20", StringComparison.Ordinal), $"a date in {level}");
    }

    public static async Task ColoursComeBackAsTheyWereWritten()
    {
        var colours = new[] { "2027-03-01T10:00:00+02:00", "crème 🍓", "\"\\" };
        var palette = string.Join(",", colours);
        var level = await WaterSort.GenerateAsync(new() { Code = "a", Colors = 3, Palette = palette });
        SameSet(colours, level.Puzzle.Cups.SelectMany(cup => cup), "the cups");
        var solution = await WaterSort.SolveAsync(level.Puzzle);
        SameSet(colours, solution.Moves!.Select(move => move.Color!), "the moves");
    }

    public static async Task TheCultureChangesNothing()
    {
        var date = new DateTime(2027, 3, 1);
        Equal("2570", $"{date:yyyy}");
        var level = await WaterSort.DailyAsync(date, new() { TimeLimitMs = Patient });
        Equal("2027-03-01", level.Date);
        That(level.Difficulty.WinRate is > 0 and <= 1 && level.ToJson().Contains("\"win_rate\":0."), $"{level}");
        var problem = await Throws<ProblemException>(() => WaterSort.GenerateAsync(new() { Colors = -3 }));
        Contains("-3", problem.Detail);

        // Turkish has other capitals for its i's.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
        Equal(JugsUnit.Millilitre, JugsPuzzle.Parse("{'capacities': [5], 'unit': 'MILLILITRE'}").Unit);
    }

    public static async Task BytesGoBothWays()
    {
        var card = await Engine.GetAsync("/v1/water-sort/levels/3?format=png&time_limit_ms=120000");
        Equal(("image/png", "IEND"), (card.MediaType, Encoding.ASCII.GetString(card.Body, card.Body.Length - 8, 4)));
        var utf16 = Encoding.Unicode.GetBytes(Quoted("\uFEFF{'capacities': [5, 3], 'target': 4}"));
        Contains("\"fewest_moves\":6", (await Engine.PostAsync("/v1/jugs/solve", utf16)).Text);
    }

    public static async Task BadInputIsRefused()
    {
        var lost = await Throws<ProblemException>(() => Engine.GetAsync("/v1/jugs/solves"));
        That(lost is { Status: 404, Code: "not_found", Reason: null }, lost.Detail);
        Equal("malformed_json", (await Throws<ProblemException>(() => Engine.PostAsync("/v1/jugs/solve", "{"))).Code);
        await Throws<ArgumentException>(() => Engine.GetAsync("/v1/jugs/generate?code=a\0b"));
        foreach (var json in new[] { "", "[]", "{}", "{'levels': 3}", "{'levels': [3]}", "{'levels': []} {}" })
        {
            await Throws<FormatException>(() => Task.FromResult(WaterSortLevel.ParsePack(json)));
        }
        await Throws<FormatException>(() => Task.FromResult(WaterSortPuzzle.Parse("{'layout': 'A', 'layout': 'B'}")));
    }

    public static async Task ManyCallsAtOnceGetTheirOwnAnswers()
    {
        var level = await WaterSort.LevelAsync(4, new() { Solution = true, TimeLimitMs = Patient });
        var hints = new List<Task<WaterSortHint>>();
        var moves = new List<WaterSortMove>();
        for (var call = 0; call < 200; call++)
        {
            // The list changes while earlier calls still wait for a thread.
            moves.Clear();
            moves.AddRange(level.Moves!.Take(call % level.FewestMoves));
            hints.Add(WaterSort.HintAsync(level.Puzzle, moves, new() { TimeLimitMs = Patient }));
        }
        for (var call = 0; call < hints.Count; call++)
        {
            Equal((long)level.FewestMoves - call % level.FewestMoves, (await hints[call]).MovesLeft);
        }
    }

    public static async Task ACallLeavesItsThreadAndCancellingDoesNotWaitForTheSearch()
    {
        // No search will prove this board's fewest moves.
        var cups = Enumerable.Range(0, 52).Select(
            cup => Enumerable.Range(6 * cup, cup < 48 ? 6 : 0).Select(slot => $"c{slot * 175 % 288 / 6}"));
        var endless = WaterSortPuzzle.FromCups(cups, 6, Rules.Ball);
        var limited = await WaterSort.SolveAsync(endless, new() { TimeLimitMs = 50 });
        That(limited is { FewestMoves: null, LowerBound: > 0 }, $"no proof in {limited}");

        using var source = new CancellationTokenSource();
        var solving = WaterSort.SolveAsync(endless, new() { TimeLimitMs = Patient }, source.Token);
        Thread.Sleep(100);
        That(!solving.IsCompleted, "a search that is still running");
        source.Cancel();
        Equal(source.Token, (await Throws<OperationCanceledException>(() => solving)).CancellationToken);
        That(solving.IsCanceled, "a cancelled task");
        await Throws<OperationCanceledException>(() => Jugs.GenerateAsync(null, source.Token));
    }
}

internal static class NoLibraryTests
{
    public static async Task AMissingLibrarySaysHowToBuildIt() =>
        Contains("bindings/c/build", (await Throws<DllNotFoundException>(() => Jugs.GenerateAsync())).Message);
}

internal static class WebGLTests
{
    public static async Task ACallFailsWithNoThreadAndAPackIsStillRead()
    {
        var call = WaterSort.LevelAsync(1);
        That(call.IsFaulted, "a task that has already failed");
        Contains("WebGL", (await Throws<PlatformNotSupportedException>(() => call)).Message);
        Equal("a", WaterSortLevel.ParsePack("{'code': 'a', 'levels': []}").Code);
    }
}
