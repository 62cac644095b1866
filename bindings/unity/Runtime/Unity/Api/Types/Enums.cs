using System;

namespace Oxitween
{
    /// <summary>Which new tweens start playing by themselves.</summary>
    public enum AutoPlay
    {
        /// <summary>None.</summary>
        None = 0,
        /// <summary>Sequences only.</summary>
        AutoPlaySequences = 1,
        /// <summary>Tweeners only.</summary>
        AutoPlayTweeners = 2,
        /// <summary>Both.</summary>
        All = 3,
    }

    /// <summary>Components of a vector.</summary>
    [Flags]
    public enum AxisConstraint
    {
        /// <summary>No constraint.</summary>
        None = 0,
        /// <summary>The first component.</summary>
        X = 2,
        /// <summary>The second component.</summary>
        Y = 4,
        /// <summary>The third component.</summary>
        Z = 8,
        /// <summary>The fourth component.</summary>
        W = 16,
    }

    /// <summary>How a tween follows its linked object. Each of them also kills the tween when the object is destroyed.</summary>
    public enum LinkBehaviour
    {
        /// <summary>Pauses while the object is inactive.</summary>
        PauseOnDisable = 0,
        /// <summary>Pauses while it is inactive, and plays when it becomes active.</summary>
        PauseOnDisablePlayOnEnable = 1,
        /// <summary>Pauses while it is inactive, and restarts when it becomes active.</summary>
        PauseOnDisableRestartOnEnable = 2,
        /// <summary>Plays when it becomes active.</summary>
        PlayOnEnable = 3,
        /// <summary>Restarts when it becomes active.</summary>
        RestartOnEnable = 4,
        /// <summary>Dies when it is inactive.</summary>
        KillOnDisable = 5,
        /// <summary>Only dies when it is destroyed.</summary>
        KillOnDestroy = 6,
        /// <summary>Completes when it becomes inactive.</summary>
        CompleteOnDisable = 7,
        /// <summary>Completes and dies when it is inactive.</summary>
        CompleteAndKillOnDisable = 8,
        /// <summary>Rewinds when it becomes inactive.</summary>
        RewindOnDisable = 9,
        /// <summary>Rewinds and dies when it is inactive.</summary>
        RewindAndKillOnDisable = 10,
    }

    /// <summary>How much is logged.</summary>
    public enum LogBehaviour
    {
        /// <summary>Errors and warnings.</summary>
        Default = 0,
        /// <summary>Also the calls that are ignored because a tween is locked or inside a sequence.</summary>
        Verbose = 1,
        /// <summary>Errors only.</summary>
        ErrorsOnly = 2,
    }

    /// <summary>How an object on a path turns to what it looks at.</summary>
    public enum PathMode
    {
        /// <summary>It does not turn.</summary>
        Ignore = 0,
        /// <summary>It points its Z axis.</summary>
        Full3D = 1,
        /// <summary>It points its X axis, turning about Z.</summary>
        TopDown2D = 2,
        /// <summary>It points its X axis, and flips about Y instead of going upside down.</summary>
        Sidescroller2D = 3,
    }

    /// <summary>How a path joins its points.</summary>
    public enum PathType
    {
        /// <summary>Straight legs.</summary>
        Linear = 0,
        /// <summary>A curve through every point.</summary>
        CatmullRom = 1,
        /// <summary>Curves given as triples: end point, first control, second control.</summary>
        CubicBezier = 2,
    }

    /// <summary>How Euler angles are reached.</summary>
    public enum RotateMode
    {
        /// <summary>The short way round.</summary>
        Fast = 0,
        /// <summary>By the plain difference, full turns included.</summary>
        FastBeyond360 = 1,
        /// <summary>Adds the angles about the world's axes.</summary>
        WorldAxisAdd = 2,
        /// <summary>Adds the angles about the object's own axes.</summary>
        LocalAxisAdd = 3,
    }

    /// <summary>What stands in for the characters that a string tween has not typed yet.</summary>
    public enum ScrambleMode
    {
        /// <summary>The rest of the start string.</summary>
        None = 0,
        /// <summary>Random letters and digits.</summary>
        All = 1,
        /// <summary>Random capitals.</summary>
        Uppercase = 2,
        /// <summary>Random small letters.</summary>
        Lowercase = 3,
        /// <summary>Random digits.</summary>
        Numerals = 4,
        /// <summary>Random picks from your own characters.</summary>
        Custom = 5,
    }

    /// <summary>How a shake picks its next direction.</summary>
    public enum ShakeRandomnessMode
    {
        /// <summary>To either side of straight back.</summary>
        Full = 0,
        /// <summary>Always to the same side, which looks more even.</summary>
        Harmonic = 1,
    }

    /// <summary>The kinds of item in a sequence.</summary>
    public enum TweenType
    {
        /// <summary>A tweener.</summary>
        Tweener = 0,
        /// <summary>A sequence.</summary>
        Sequence = 1,
        /// <summary>An inserted callback.</summary>
        Callback = 2,
    }
}

namespace Oxitween.Core.Enums
{
    /// <summary>What a sequence does when a child loses its target or its setter throws.</summary>
    public enum NestedTweenFailureBehaviour
    {
        /// <summary>It goes on without that child.</summary>
        TryToPreserveSequence = 0,
        /// <summary>It dies.</summary>
        KillWholeSequence = 1,
    }

    /// <summary>How an exception from a callback, getter or setter is logged.</summary>
    public enum SafeModeLogBehaviour
    {
        /// <summary>Not at all.</summary>
        None = 0,
        /// <summary>As a message.</summary>
        Normal = 1,
        /// <summary>As a warning.</summary>
        Warning = 2,
        /// <summary>As an exception.</summary>
        Error = 3,
    }
}
