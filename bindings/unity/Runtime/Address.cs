#nullable enable

using System;
using System.Globalization;
using System.Text;

namespace PourhouseEngine
{
    /// <summary>A route with its query, which is written the same in every culture. A null value is left out.</summary>
    internal sealed class Address
    {
        private readonly StringBuilder _text = new StringBuilder("/v1/");
        private char _separator = '?';

        internal Address(string path, Options? options)
        {
            _text.Append(path);
            options?.AddTo(this);
        }

        internal static string Spell(int number) => number.ToString(CultureInfo.InvariantCulture);

        internal static string Spell(DateTime date) => date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);

        internal Address Add(string name, string? value)
        {
            if (value != null)
            {
                _text.Append(_separator).Append(name).Append('=').Append(Uri.EscapeDataString(value));
                _separator = '&';
            }
            return this;
        }

        internal Address Add(string name, int? value) => value is int number ? Add(name, Spell(number)) : this;

        internal Address Add(string name, bool? value) => value is bool on ? Add(name, on ? "true" : "false") : this;

        internal Address Add(string name, Enum? value) => value is null ? this : Add(name, Json.Keyword(value));

        public override string ToString() => _text.ToString();
    }
}
