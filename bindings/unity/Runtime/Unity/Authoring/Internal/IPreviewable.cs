#nullable enable

namespace Oxitween.Authoring
{
    /// <summary>A component whose animation can be shown in edit mode.</summary>
    internal interface IPreviewable
    {
        /// <summary>A tween that raises no events, or null. Whatever it will change is first put in the snapshot.</summary>
        Tween? BuildPreview(Snapshot snapshot);
    }
}
