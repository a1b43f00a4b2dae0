// What Unity would find in the tarball, and what IL2CPP would find in the assembly.

#if NET
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.RegularExpressions;
using static Check;

internal static class PackageTests
{
    public static void EachAssetHasAMetaFileWithAGuidOfItsOwn()
    {
        var paths = Directory.GetFileSystemEntries("package", "*", SearchOption.AllDirectories);
        var metas = paths.Where(path => path.EndsWith(".meta")).ToList();
        var assets = paths.Except(metas).Where(path => !path.Contains('~'));
        SameSet(assets.Select(asset => asset + ".meta"), metas, "the package");
        var guids = metas.Select(meta => Regex.Match(File.ReadAllText(meta), "\nguid: [0-9a-f]{32}\n").Value);
        Equal(metas.Count, guids.Where(guid => guid != "").Distinct().Count());
    }

    public static void EachLibraryIsForItsOwnPlatformAlone()
    {
        foreach (var (target, path, expected) in new[]
        {
            ("aarch64-linux-android", "Android/arm64-v8a/libpourhouse_c.so", "Android ARM64"),
            ("aarch64-apple-ios", "iOS/libpourhouse_c.a", "iOS ARM64"),
            ("aarch64-apple-darwin", "macOS/arm64/libpourhouse_c.dylib", "Editor ARM64 OSX, OSXUniversal ARM64"),
            ("x86_64-pc-windows-msvc", "Windows/x86_64/pourhouse_c.dll", "Editor x86_64 Windows, Win64 x86_64"),
        })
        {
            Equal(target, File.ReadAllText($"package/Plugins/{path}"));
            var enabled = Regex.Matches(
                File.ReadAllText($"package/Plugins/{path}.meta"),
                @"(\w+):?\s+second:\s+enabled: 1\s+settings:\s+CPU: (\w+)(?:\s+Default.*\s+OS:( \w+))?");
            Equal(expected, string.Join(", ", enabled.Select(match => match.Result("$1 $2$3"))));
        }
        var report = File.ReadAllText("packing.txt");
        Equal(5, Regex.Count(report, "Holds: "));
        Contains("no place for aarch64-apple-ios-sim", report);
        Contains("armv7-linux-androideabi/libpourhouse_c.so, which", report);
    }

    public static void EachPlatformImportsItsOwnLibrary()
    {
        foreach (var (folder, expected) in new[] { ("net", "pourhouse_c"), ("IOS", "__Internal"), ("WEBGL", "") })
        {
            using var assembly = new PEReader(File.OpenRead($"{folder}/PourhouseEngine.dll"));
            var reader = assembly.GetMetadataReader();
            var modules = reader.MethodDefinitions
                .Select(method => reader.GetMethodDefinition(method).GetImport().Module);
            var names = modules.Where(one => !one.IsNil)
                .Select(one => reader.GetString(reader.GetModuleReference(one).Name));
            Equal(expected, string.Join(",", names.Distinct()));
        }
    }

    public static void NothingIsFoundByReflectionOrCompiledAtRunTime()
    {
        using var assembly = new PEReader(File.OpenRead("IOS/PourhouseEngine.dll"));
        var reader = assembly.GetMetadataReader();
        var types = reader.TypeReferences.Select(reader.GetTypeReference)
            .Select(type => $"{reader.GetString(type.Namespace)}.{reader.GetString(type.Name)}");
        var members = reader.MemberReferences
            .Select(member => reader.GetString(reader.GetMemberReference(member).Name));
        var names = types.Concat(members).ToList();
        That(names.Contains("Newtonsoft.Json.Linq.JObject") && names.Contains("ReadIntPtr"), "the code to be seen");
        var risky = new Regex(
            @"Reflection|Expressions|Dynamic|CallSite|Activator|^GetType|Serializ|JsonConvert$|^(To|From)Object$" +
            "|PtrToStructure|FunctionPointer");
        Equal("", string.Join(", ", names.Where(name => risky.IsMatch(name))));
    }
}
#endif
