// A small test runner, so that the check needs nothing from NuGet.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

internal static class Program
{
    /// <summary>Runs the public methods of the classes that are named.</summary>
    private static void Main(string[] classes)
    {
        // Thai years are 543 ahead, and the signs are those that other cultures use.
        var culture = new CultureInfo("th-TH");
        (culture.NumberFormat.NegativeSign, culture.NumberFormat.NumberDecimalSeparator) = ("\u2212", ",");
        CultureInfo.DefaultThreadCurrentCulture = culture;

        var failures = 0;
        foreach (var name in classes)
        {
            var flags = BindingFlags.Public | BindingFlags.Static;
            foreach (var test in Type.GetType(name, throwOnError: true)!.GetMethods(flags))
            {
                try
                {
                    (test.Invoke(null, null) as Task)?.GetAwaiter().GetResult();
                    Console.WriteLine($"  ok {test.Name}");
                }
                catch (Exception error)
                {
                    Console.WriteLine($"  FAILED {test.Name}: {error}");
                    failures++;
                }
            }
        }
        // On an ordinary exit, Mono would wait for the search that a test has abandoned.
        _exit(failures);
    }

    [DllImport("libc")]
    private static extern void _exit(int status);
}

internal static class Check
{
    /// <summary>A time limit that a slow machine does not reach.</summary>
    internal const int Patient = 120_000;

    /// <summary>JSON that was written with single quotes.</summary>
    internal static string Quoted(string json) => json.Replace('\'', '"');

    internal static void That(bool holds, string what)
    {
        if (!holds)
        {
            throw new InvalidOperationException($"Expected {what}");
        }
    }

    internal static void Equal(object? expected, object? actual) =>
        That(Equals(expected, actual), $"{expected ?? "null"}, not {actual ?? "null"}");

    internal static void Contains(string part, string text) => That(text.Contains(part), $"{part} in {text}");

    internal static void SameSet(IEnumerable<string> expected, IEnumerable<string> actual, string what)
    {
        var (missing, extra) = (expected.Except(actual).ToList(), actual.Except(expected).ToList());
        That(
            missing.Count + extra.Count == 0,
            $"{what} to have [{string.Join(", ", missing)}] and not [{string.Join(", ", extra)}]");
    }

    internal static async Task<T> Throws<T>(Func<Task> work)
        where T : Exception
    {
        try
        {
            await work();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"Expected {typeof(T).Name}");
    }
}
