// As much of Unity as the sample and the docs use.

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class MonoBehaviour
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    public static class Debug
    {
        public static List<string> Lines { get; } = new List<string>();

        public static void Log(object? message) => Lines.Add($"{message}");
    }
}
