#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace PourhouseEngine.Samples
{
    /// <summary>Add it to any object. It plays a campaign level by its hints, and logs the game.</summary>
    public sealed class Autoplay : MonoBehaviour
    {
        [SerializeField] private int _level = 6;

        private readonly CancellationTokenSource _destroyed = new CancellationTokenSource();

        private async void Start()
        {
            try
            {
                await PlayAsync(_destroyed.Token);
            }
            catch (OperationCanceledException)
            {
                // The object is gone, so nobody wants the answer.
            }
        }

        private void OnDestroy() => _destroyed.Cancel();

        /// <summary>Plays the level. After each await it is on the main thread again.</summary>
        public async Task PlayAsync(CancellationToken token)
        {
            var level = await WaterSort.LevelAsync(_level, new LevelOptions { Generator = 2 }, token);
            Debug.Log($"Level {level.Number} is {level.Layout}, and par is {level.FewestMoves}.");

            var moves = new List<WaterSortMove>();
            while (await WaterSort.HintAsync(level.Puzzle, moves, cancellationToken: token) is { Move: { } move })
            {
                Debug.Log($"Pour {move.Color} from cup {move.From + 1} into cup {move.To + 1}.");
                moves.Add(move);
            }

            var score = await WaterSort.ScoreAsync(level.Puzzle, moves, cancellationToken: token);
            Debug.Log($"{score.Stars} stars.");
        }
    }
}
