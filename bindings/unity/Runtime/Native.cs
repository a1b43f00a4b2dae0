#if !UNITY_WEBGL || UNITY_EDITOR
#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace PourhouseEngine
{
    /// <summary>The C library, whose header is <c>pourhouse.h</c>.</summary>
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "pourhouse_c";
#endif

        /// <summary>Answers a request on this thread, or throws its problem.</summary>
        internal static Response Call(string method, string address, byte[] body)
        {
            var response = Send(method, address, body);
            try
            {
                // Each field of `pourhouse_response` takes one word, the status by its padding.
                var status = Marshal.ReadInt32(response);
                var mediaType = Marshal.PtrToStringAnsi(Marshal.ReadIntPtr(response, IntPtr.Size));
                var bytes = new byte[(long)Marshal.ReadIntPtr(response, 3 * IntPtr.Size)];
                Marshal.Copy(Marshal.ReadIntPtr(response, 2 * IntPtr.Size), bytes, 0, bytes.Length);
                var answer = new Response(mediaType, bytes);
                return status == 200 ? answer : throw new ProblemException(Json.Parse(answer.Text));
            }
            finally
            {
                pourhouse_free(response);
            }
        }

        private static IntPtr Send(string method, string address, byte[] body)
        {
            if ((address ?? throw new ArgumentNullException(nameof(address))).Contains('\0'))
            {
                throw new ArgumentException("A zero character would cut the address short.", nameof(address));
            }
            try
            {
                return pourhouse_call(CString(method), CString(address), body, (UIntPtr)body.Length);
            }
            catch (DllNotFoundException error)
            {
                throw new DllNotFoundException(
                    "Pourhouse's C library could not be loaded. Build it for this platform with " +
                    "`bindings/c/build TARGET`, and make the package again with `bindings/unity/build`.",
                    error);
            }
        }

        private static byte[] CString(string text) => Encoding.UTF8.GetBytes(text + "\0");

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern IntPtr pourhouse_call(byte[] method, byte[] address, byte[] body, UIntPtr bodyLength);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern void pourhouse_free(IntPtr response);
    }
}
#endif
