// Holds the typed calls against the OpenAPI document and against the engine's own JSON.

#if NET
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;
using PourhouseEngine;
using static Check;

internal static class ContractTests
{
    private static readonly JObject Document = JObject.Parse(File.ReadAllText("openapi.json"));
    private static readonly Assembly Package = typeof(Engine).Assembly;

    /// <summary>Parameters for pictures, which raw calls get, and for servers.</summary>
    private static readonly string[] UntypedParameters = { "format", "stars", "moves_made", "sealed" };

    /// <summary>Ways to write a board that the engine takes but never gives.</summary>
    private static readonly string[] UntypedBoardFields = { "layout", "order", "empty", "empty_cups" };

    private static readonly Dictionary<string, (string Method, string Path)> Routes = new()
    {
        ["GenerateAsync"] = ("get", "generate"),
        ["LevelAsync"] = ("get", "levels/{number}"),
        ["LevelsAsync"] = ("get", "levels"),
        ["DailyAsync"] = ("get", "daily/{date}"),
        ["TodayAsync"] = ("get", "daily/{date}"),
        ["PackAsync"] = ("get", "pack"),
        ["PackFromPlanAsync"] = ("post", "pack"),
        ["SolveAsync"] = ("post", "solve"),
        ["HintAsync"] = ("post", "hint"),
        ["ScoreAsync"] = ("post", "score"),
    };

    public static void EachCallTakesTheParametersOfItsRoute()
    {
        foreach (var (call, operation) in Calls())
        {
            var options = call.GetParameters()[^2].ParameterType.GetProperties().Select(option => Snake(option.Name));
            var arguments = call.GetParameters().Select(argument => argument.Name!)
                .Intersect(new[] { "from", "count" });
            var query = operation["parameters"]!.Select(Resolve).Where(one => (string?)one["in"] == "query");
            var documented = query.Select(one => (string)one["name"]!).Except(UntypedParameters);
            SameSet(documented, options.Concat(arguments), $"{call.DeclaringType}.{call.Name}");
        }
    }

    public static void EachOptionIsSentUnderItsName()
    {
        foreach (var type in Calls().Select(one => one.Call.GetParameters()[^2].ParameterType).Distinct())
        {
            foreach (var option in type.GetProperties())
            {
                var sort = Plain(option.PropertyType);
                (object Value, string Text) sample =
                    sort == typeof(int) ? (-7, "-7")
                    : sort == typeof(bool) ? (false, "false")
                    : sort == typeof(string) ? ("é+", "%C3%A9%2B")
                    : (Enum.Parse(sort, Enum.GetNames(sort)[^1]), Snake(Enum.GetNames(sort)[^1]));
                var options = Activator.CreateInstance(type);
                option.SetValue(options, sample.Value);
                var address = Package.GetType("PourhouseEngine.Address")!
                    .GetConstructors(BindingFlags.NonPublic | BindingFlags.Instance)[0]
                    .Invoke(new[] { "route", options });
                Equal($"/v1/route?{Snake(option.Name)}={sample.Text}", address.ToString());
            }
        }
    }

    public static void EachTypeHasTheFieldsAndKeywordsOfItsSchemas()
    {
        var found = new List<(Type Type, string Name)>();
        foreach (var (call, operation) in Calls())
        {
            var answer = operation["responses"]!["200"]!["content"]!["application/json"]!["schema"]!;
            Walk(call.ReturnType.GenericTypeArguments[0], answer, found);
            if (call.Name == "ScoreAsync")
            {
                var play = Resolve(operation["requestBody"]!["content"]!["application/json"]!["schema"]!);
                var puzzle = call.GetParameters()[0].ParameterType;
                var readable = puzzle == typeof(WaterSortPuzzle) ? typeof(WaterSortBoard) : puzzle;
                Walk(readable, play["properties"]!["puzzle"]!, found);
                Walk(call.GetParameters()[1].ParameterType, play["properties"]!["moves"]!, found);
            }
            foreach (var option in call.GetParameters()[^2].ParameterType.GetProperties())
            {
                var parameter = operation["parameters"]!.Select(Resolve)
                    .Single(one => (string?)one["name"] == Snake(option.Name));
                Walk(option.PropertyType, parameter["schema"]!, found);
            }
        }
        foreach (var family in found.GroupBy(one => Family(one.Type)))
        {
            var typed = family.Key.IsEnum
                ? Enum.GetNames(family.Key)
                : family.SelectMany(one => one.Type.GetProperties()).Select(property => property.Name);
            var untyped = family.Key == typeof(WaterSortBoard) ? UntypedBoardFields : new string[0];
            SameSet(family.Select(one => one.Name).Except(untyped), typed.Select(Snake), family.Key.Name);
        }
    }

    public static async Task EachCallGivesTheBytesOfItsRoute()
    {
        const string plan = "{\"code\": \"a\", \"stages\": [{\"count\": 2}]}";
        foreach (var (call, _) in Calls().Where(one => one.Call.GetParameters()[0].Name != "puzzle"))
        {
            var options = (LevelOptions)Activator.CreateInstance(call.GetParameters()[^2].ParameterType)!;
            (options.Code, options.TimeLimitMs) = (call.Name == "PackFromPlanAsync" ? null : "a", Patient);
            var arguments = call.GetParameters().Select(argument => argument.Name switch
            {
                "number" or "from" => 3,
                "count" => 2,
                "date" => new DateTime(2027, 3, 1),
                "plan" => plan,
                "cancellationToken" => null,
                _ => (object?)options,
            });
            var task = (Task)call.Invoke(null, arguments.ToArray())!;
            await task;
            var typed = (JsonObject)task.GetType().GetProperty("Result")!.GetValue(task)!;
            var date = call.Name == "TodayAsync" ? (string?)JObject.Parse(typed.ToJson())["date"] : "2027-03-01";
            var path = PathOf(call).Replace("{number}", "3").Replace("{date}", date) + $"?time_limit_ms={Patient}";
            var more = call.Name switch { "LevelsAsync" => "&from=3&count=2", "PackAsync" => "&count=2", _ => "" };
            var raw = options.Code is null
                ? await Engine.PostAsync(path, plan)
                : await Engine.GetAsync($"{path}&code=a{more}");
            Equal(raw.Text.TrimEnd(), typed.ToJson());
        }
    }

    public static async Task EachPropertyHasTheValueOfItsField()
    {
        var seen = new HashSet<string>();
        await foreach (var answer in Answers.WithEveryField())
        {
            Compare(answer, JObject.Parse(answer.ToJson()), seen);
        }
        var types = Package.GetExportedTypes().Where(type => type.IsSubclassOf(typeof(JsonObject)));
        SameSet(types.SelectMany(type => type.GetProperties()).Select(NameOf), seen, "the answers");
    }

    public static async Task AnAbsentFieldReadsAsTheEnginesDefault()
    {
        var level = await WaterSort.LevelAsync(6, new() { Generator = 2, TimeLimitMs = Patient });
        var jugs = JugsPuzzle.FromCapacities(new[] { 5, 3 }, 4);
        var cups = HypercupsPuzzle.Parse("{'cups': 5, 'flips': 3}");
        var puzzles = new (string, JsonObject)[] { ("water-sort", level.Puzzle), ("jugs", jugs), ("hypercups", cups) };
        foreach (var (kind, puzzle) in puzzles)
        {
            var spelled = Spelled(puzzle);
            // A board takes one of `capacity` and `capacities`.
            spelled["capacity"]?.Parent!.Remove();
            That(spelled.ToString(0).Length > puzzle.ToJson().Length, $"defaults in {spelled}");
            async Task<string?> Fingerprint(object json) =>
                (string?)JObject.Parse((await Engine.PostAsync($"/v1/{kind}/analyze", $"{json}")).Text)["fingerprint"];
            Equal(await Fingerprint(puzzle) ?? "a fingerprint", await Fingerprint(spelled));
        }
    }

    private static IEnumerable<(MethodInfo Call, JToken Operation)> Calls() =>
        from kind in new[] { typeof(WaterSort), typeof(Jugs), typeof(Hypercups) }
        from call in kind.GetMethods(BindingFlags.Public | BindingFlags.Static)
        select (call, Document["paths"]![PathOf(call)]![Routes[call.Name].Method]!);

    private static string PathOf(MethodInfo call) =>
        $"/v1/{Snake(call.DeclaringType!.Name).Replace('_', '-')}/{Routes[call.Name].Path}";

    private static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    private static string NameOf(PropertyInfo property) => $"{property.DeclaringType!.Name}.{property.Name}";

    private static Type Plain(Type type) => Nullable.GetUnderlyingType(type) ?? type;

    private static PropertyInfo? PropertyFor(Type type, string field) =>
        type.GetProperties().SingleOrDefault(property => Snake(property.Name) == field);

    /// <summary>The kinds' hints are one family, and so on, since a schema may list another kind's fields.</summary>
    private static Type Family(Type type) =>
        type.BaseType!.IsGenericType ? Family(type.BaseType)
        : type.IsGenericType ? type.GetGenericTypeDefinition()
        : type;

    /// <summary>A schema without the references and the nullable wrappers round it.</summary>
    private static JToken Resolve(JToken schema)
    {
        if ((string?)schema["$ref"] is string reference)
        {
            return Resolve(reference.Split('/').Skip(1).Aggregate((JToken)Document, (parent, name) => parent[name]!));
        }
        var parts = schema["oneOf"] ?? schema["anyOf"] ?? schema["allOf"];
        return parts is null ? schema : Resolve(parts.Single(part => $"{part["type"]}" != "null"));
    }

    /// <summary>Checks a type against a schema, and notes the fields and keywords that the schema has for it.</summary>
    private static void Walk(Type type, JToken schema, List<(Type, string)> found)
    {
        (type, schema) = (Plain(type), Resolve(schema));
        var sort =
            type == typeof(int) || type == typeof(long) ? "integer"
            : type == typeof(double) ? "number"
            : type == typeof(bool) ? "boolean"
            : type == typeof(string) || type.IsEnum ? "string"
            : type.IsInterface ? "array"
            : "object";
        That($"{schema["type"]}".Contains(sort), $"{type} to suit {schema}");
        if (type.IsEnum)
        {
            found.AddRange(schema["enum"]!.Values<string>().OfType<string>().Select(keyword => (type, keyword)));
        }
        if (type.IsInterface)
        {
            Walk(type.GenericTypeArguments[0], schema["items"]!, found);
        }
        foreach (var field in type.IsSubclassOf(typeof(JsonObject)) ? (JObject)schema["properties"]! : new JObject())
        {
            found.Add((type, field.Key));
            if (PropertyFor(type, field.Key) is { } property)
            {
                Walk(property.PropertyType, field.Value!, found);
            }
        }
    }

    /// <summary>Checks a value against its JSON, and notes each property that had something to show.</summary>
    private static void Compare(object? value, JToken json, HashSet<string> seen)
    {
        if (value is JsonObject)
        {
            foreach (var field in ((JObject)json).Properties().Where(field => field.Value.Type != JTokenType.Null))
            {
                var property = PropertyFor(value.GetType(), field.Name);
                That(property != null, $"a property for {field.Name} in {value.GetType()}");
                seen.Add(NameOf(property!));
                Compare(property!.GetValue(value), field.Value, seen);
            }
        }
        else if (value is IList list and not JToken)
        {
            Equal(json.Count(), list.Count);
            for (var index = 0; index < list.Count; index++)
            {
                Compare(list[index], json[index]!, seen);
            }
        }
        else
        {
            That(JToken.DeepEquals(json, Spelled(value)), $"{json} at {json.Path}, not {value}");
        }
    }

    /// <summary>JSON made from the properties alone.</summary>
    private static JToken Spelled(object? value) => value switch
    {
        JToken json => json,
        JsonObject => new JObject(
            value.GetType().GetProperties()
                .Select(one => new JProperty(Snake(one.Name), Spelled(one.GetValue(value))))),
        IList list => new JArray(list.Cast<object?>().Select(Spelled)),
        Enum => Snake($"{value}"),
        _ => new JValue(value),
    };
}
#endif
