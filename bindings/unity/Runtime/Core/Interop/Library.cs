#nullable enable
using System;
using System.Runtime.InteropServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>The native library as a whole: whether it is there, and what it says.</summary>
    internal static unsafe class Library
    {
        static bool isVerified;

        // Sound: the library returns terminated strings, which are copied before the next call.
        public static string LastError => Text(oxt_last_error());

        public static string Version => Text(oxt_version());

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static void Require()
        {
            if (!isVerified) Verify();
        }

        public static void ThrowUnlessOk(uint status)
        {
            if (status != OXT_OK) throw new TweenException((TweenExceptionReason)status, LastError);
        }

        static void Verify()
        {
            const string Remedy = "Take both from one release, then restart the Unity editor or the program, which keeps the old library loaded.";
            uint abi, release;
            try
            {
                abi = oxt_abi_version();
                release = abi == OXT_ABI_VERSION ? oxt_version_number() : 0;
            }
            catch (Exception e) when (e is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
            {
                throw Unusable(
                    "is missing, or is built for another platform. Use a release package, which holds it, " +
                    "or build it with 'cargo build --release' and put it beside the program ('cargo xtask unity-plugin' does that for Unity).", e);
            }
            if (abi != OXT_ABI_VERSION) throw Unusable($"has ABI version {abi}, but this code needs version {OXT_ABI_VERSION}. {Remedy}");
            if (release < OXT_VERSION_NUMBER) throw Unusable($"is release {Dotted(release)}, but this code needs {Dotted(OXT_VERSION_NUMBER)} or later. {Remedy}");
            isVerified = true;
        }

        static string Dotted(uint release) => $"{release / 1_000_000}.{release / 1000 % 1000}.{release % 1000}";

        static TweenException Unusable(string problem, Exception? cause = null) =>
            new(TweenExceptionReason.UnusableLibrary, $"The native library 'oxitween' {problem}", cause);
    }
}
