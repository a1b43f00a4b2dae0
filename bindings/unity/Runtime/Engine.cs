#nullable enable

using System;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace PourhouseEngine
{
    /// <summary>Any <c>/v1</c> route by its address, for those that have no typed call.</summary>
    /// <remarks>
    /// Every call in this package works on the thread pool, and any number may run at once. Cancelling ends the task at
    /// once, and work that has not begun never does. Work that has begun cannot be stopped: it runs until it is done or
    /// reaches its time limit, and its answer is dropped. A refused request ends in a <see cref="ProblemException"/>.
    /// </remarks>
    public static class Engine
    {
        /// <summary>
        /// Gets an address, such as <c>/v1/jugs/daily/today?format=png</c>. Escape the values in its query with <see
        /// cref="Uri.EscapeDataString(string)"/>.
        /// </summary>
        public static Task<Response> GetAsync(string address, CancellationToken cancellationToken = default) =>
            Start("GET", address, Array.Empty<byte>(), response => response, cancellationToken);

        /// <summary>Posts JSON to an address, such as <c>/v1/water-sort/analyze</c>.</summary>
        public static Task<Response> PostAsync(
            string address, string json, CancellationToken cancellationToken = default) =>
            Start("POST", address, Encoding.UTF8.GetBytes(json), response => response, cancellationToken);

        /// <summary>Posts bytes to an address, such as a screenshot to <c>/v1/water-sort/read</c>.</summary>
        public static Task<Response> PostAsync(
            string address, byte[] body, CancellationToken cancellationToken = default) =>
            Start("POST", address, body.ToArray(), response => response, cancellationToken);

        internal static Task<T> Get<T>(Address address, Func<JObject, T> read, CancellationToken token) =>
            Start("GET", address.ToString(), Array.Empty<byte>(), Reading(read), token);

        internal static Task<T> Post<T>(Address address, string json, Func<JObject, T> read, CancellationToken token) =>
            Start("POST", address.ToString(), Encoding.UTF8.GetBytes(json), Reading(read), token);

        private static Func<Response, T> Reading<T>(Func<JObject, T> read) =>
            response => read(Json.Parse(response.Text));

#if UNITY_WEBGL && !UNITY_EDITOR
        private static Task<T> Start<T>(
            string method, string address, byte[] body, Func<Response, T> read, CancellationToken token) =>
            Task.FromException<T>(new PlatformNotSupportedException(
                "Pourhouse's engine does not run in a WebGL player. Bundle a pack of levels, and ask a Pourhouse " +
                "server or the JavaScript package for hints."));
#else
        private static async Task<T> Start<T>(
            string method, string address, byte[] body, Func<Response, T> read, CancellationToken token)
        {
            // The work and the token race to end this task, so an abandoned call leaves no exception unobserved.
            var outcome = new TaskCompletionSource<T>(TaskCreationOptions.RunContinuationsAsynchronously);
            using var registration = token.Register(() => outcome.TrySetCanceled(token));
            _ = Task.Run(Work, token);
            return await outcome.Task.ConfigureAwait(false);

            void Work()
            {
                try
                {
                    outcome.TrySetResult(read(Native.Call(method, address, body)));
                }
                catch (Exception error)
                {
                    outcome.TrySetException(error);
                }
            }
        }
#endif
    }
}
