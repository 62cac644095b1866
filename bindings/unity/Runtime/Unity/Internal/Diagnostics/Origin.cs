#if UNITY_EDITOR
#nullable enable
using System.Diagnostics;

namespace Oxitween
{
    /// <summary>The line of the game's code that made a tween.</summary>
    internal sealed class Origin
    {
        /// <summary>Whether new tweens note theirs, which takes a stack trace each.</summary>
        public static bool IsRecorded;

        public readonly string File;
        public readonly int Line;

        Origin(string file, int line) => (File, Line) = (file, line);

        /// <summary>The nearest caller outside the package. Null if none has debugging symbols.</summary>
        public static Origin? OfCaller()
        {
            foreach (StackFrame frame in new StackTrace(fNeedFileInfo: true).GetFrames())
                if (frame.GetMethod()?.Module != typeof(Origin).Module && frame.GetFileName() is { Length: > 0 } file)
                    return new Origin(file, frame.GetFileLineNumber());
            return null;
        }

        public override string ToString() => $"{System.IO.Path.GetFileName(File)}:{Line}";
    }
}
#endif
