#if NET
using System.Collections.Generic;
using System.Linq;
using PourhouseEngine;
using static Check;

internal static class Answers
{
    private static readonly string[] Templates =
    {
        @"{'layout': 'AABA/BCAB/CBDC/DDCD/-/-/-', 'reveal': 'run', 'seal_full_cups': true, 'special_cups': [
            {'cup': 0, 'hidden': [0, 1]}, {'cup': 1, 'lock': {'key': {'cup': 0, 'layer': 1}}},
            {'cup': 2, 'lock': {'moves': 2}}, {'cup': 3, 'lock': {'cups': [0, 4]}}, {'cup': 5, 'takes_any': true},
            {'cup': 6, 'lock': {'completed': 1}}]}",
        @"{'layout': 'ABAB/BABA/-/-/-', 'capacities': [4, 4, 4, 4, 2], 'goal_colors': ['B'], 'special_cups': [
            {'cup': 0, 'receives': false}, {'cup': 2, 'target': true, 'only': 'A', 'gives': false},
            {'cup': 3, 'lock': {'color': 'A'}}, {'cup': 4, 'spare': true}]}",
        "{'layout': 'ABAB/BAB/-/-', 'goal': 'unmixed', 'rules': 'whole_run'}",
    };

    /// <summary>The engine's answers, chosen so that every field has a value in one of them.</summary>
    internal static async IAsyncEnumerable<JsonObject> WithEveryField()
    {
        var solved = new LevelOptions { Generator = 2, Solution = true, TimeLimitMs = Patient };
        var stages = string.Join(",", Templates.Select(template => $"{{'count': 1, 'like': {template}}}"));
        yield return await WaterSort.PackFromPlanAsync(Quoted($"{{'code': 'a', 'stages': [{stages}]}}"), solved);
        yield return await WaterSort.LevelAsync(6, solved);
        yield return await Hypercups.TodayAsync(new() { Solution = true });
        var daily = await Jugs.TodayAsync(new() { Solution = true });
        // Only a server seals a level.
        yield return JugsLevel.Parse(daily.ToJson().Insert(1, "'sealed': true,"));

        var none = new WaterSortMove[0];
        var lost = WaterSortPuzzle.FromLayout("BCCC/ABAA/BCAB/-");
        yield return await WaterSort.SolveAsync(lost, new() { TimeLimitMs = Patient });
        yield return await WaterSort.HintAsync(lost, none, new() { Shuffle = true, TimeLimitMs = Patient });
        var luck = WaterSortPuzzle.Parse(@"{'layout': 'CCCB/AABA/BACB/-', 'special_cups': [
            {'cup': 0, 'hidden': [0, 1, 2]}, {'cup': 1, 'hidden': [0, 1, 2]}, {'cup': 2, 'hidden': [0, 1, 2]}]}");
        var mistakes = new[] { WaterSortMove.Pour(1, 3), WaterSortMove.Pour(0, 1) };
        yield return await WaterSort.SolveAsync(luck, new() { States = true, TimeLimitMs = Patient });
        yield return await WaterSort.HintAsync(luck, none, new() { Blind = true, TimeLimitMs = Patient });
        yield return await WaterSort.HintAsync(luck, mistakes, new() { TimeLimitMs = Patient });
        yield return await WaterSort.ScoreAsync(
            luck, mistakes, new() { Review = true, Blind = true, TimeLimitMs = Patient });
        yield return WaterSortMove.AddCup(2);

        var jugs = JugsPuzzle.FromCapacities(new[] { 5, 3 }, 4);
        yield return await Jugs.SolveAsync(jugs, new() { Minimize = JugsCost.Water });
        yield return await Jugs.ScoreAsync(jugs, new[] { JugsMove.Fill(1) }, new() { Review = true });
        yield return JugsPuzzle.Parse(@"{'capacities': [8, 5], 'start': [8, 0], 'tap': false, 'drain': false,
            'target_in': 'total', 'goal': [4, null], 'avoid': [[null, 1]], 'unit': 'pint'}");

        var flipping = HypercupsPuzzle.FromCups(5, 2, sides: 3);
        yield return await Hypercups.SolveAsync(flipping, new() { States = true });
        yield return await Hypercups.HintAsync(flipping, new HypercupsMove[0]);
        yield return await Hypercups.SolveAsync(HypercupsPuzzle.FromCups(1_000_000_000, 1, 1_000_000, 999_999));
        // Cups with prime numbers of sides that all turn together take more than 2^53 moves.
        var primes = new[] { 997, 991, 983, 977, 971, 967 }
            .Select(sides => $"{{'sides': {sides}, 'start': 2, 'goal': 1}}");
        var endless = HypercupsPuzzle.Parse($"{{'flips': 6, 'start': 0, 'each': [{string.Join(",", primes)}]}}");
        yield return endless;
        yield return await Hypercups.SolveAsync(endless);
        yield return await Hypercups.HintAsync(endless, new HypercupsMove[0]);
        yield return await Hypercups.ScoreAsync(endless, new HypercupsMove[0]);
        yield return flipping;
        yield return HypercupsMove.Undo();
    }
}
#endif
