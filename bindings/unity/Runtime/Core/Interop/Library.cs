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
            if (status != OXT_OK) throw new TweenException(LastError);
        }

        static void Verify()
        {
            uint found;
            try
            {
                found = oxt_abi_version();
            }
            catch (Exception e) when (e is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
            {
                throw new TweenException(
                    "The native library 'oxitween' is missing, or is built for another platform. Use a release package, which holds it, " +
                    "or build it with 'cargo build --release' and put it beside the program ('make unity-plugin' does that for Unity).", e);
            }
            if (found != OXT_ABI_VERSION)
            {
                throw new TweenException(
                    $"The native library 'oxitween' has ABI version {found}, but this code needs version {OXT_ABI_VERSION}. " +
                    "Take both from one release, then restart the Unity editor or the program, which keeps the old library loaded.");
            }
            isVerified = true;
        }
    }
}
