#nullable enable

namespace Oxitween.Authoring
{
    /// <summary>The version of the fields that scenes and assets store for animations.</summary>
    internal static class StoredFormat
    {
        /// <summary>Raise it when stored data gains a meaning that older releases would play wrongly, and add samples to the tests.</summary>
        public const int Version = 1;

        public static string? Problem(int storedVersion) => storedVersion <= Version
            ? null
            : $"it was saved in format {storedVersion} and this Oxitween reads up to {Version}, so upgrade the package";
    }
}
