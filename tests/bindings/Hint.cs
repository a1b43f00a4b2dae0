// The library from C#. The class Pourhouse is all that a Unity project needs.

using System;
using System.Runtime.InteropServices;
using System.Text;

public static class Pourhouse {
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "pourhouse_c";
#endif

    [StructLayout(LayoutKind.Sequential)]
    struct Response {
        public int Status;
        public IntPtr MediaType;
        public IntPtr Body;
        public UIntPtr BodyLength;
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr pourhouse_call(byte[] method, byte[] address, byte[] body, UIntPtr length);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void pourhouse_free(IntPtr response);

    /// <summary>Gives the HTTP status, with the body of the response in answer.</summary>
    public static int Call(string method, string address, string body, out string answer) {
        var utf8 = Encoding.UTF8;
        byte[] sent = utf8.GetBytes(body);
        IntPtr pointer = pourhouse_call(
            utf8.GetBytes(method + "\0"), utf8.GetBytes(address + "\0"), sent, (UIntPtr)sent.Length);
        try {
            var response = Marshal.PtrToStructure<Response>(pointer);
            var received = new byte[(int)response.BodyLength];
            Marshal.Copy(response.Body, received, 0, received.Length);
            answer = utf8.GetString(received);
            return response.Status;
        } finally {
            pourhouse_free(pointer);
        }
    }
}

static class Program {
    static int Main() {
        const string play = @"{""puzzle"": {""layout"": ""🍓🥝🍓🥝/🥝🍓🥝🍓/-/-""},
                               ""moves"": [{""from"": 0, ""to"": 2}]}";
        int status = Pourhouse.Call("POST", "/v1/water-sort/hint", play, out string hint);
        Console.Write(hint);
        return status == 200 ? 0 : 1;
    }
}
