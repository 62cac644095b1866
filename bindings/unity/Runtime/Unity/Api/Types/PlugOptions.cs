#nullable enable
namespace Oxitween.Plugins.Options
{
    /// <summary>Marks the options of one kind of tweener.</summary>
    public interface IPlugOptions { }

    /// <summary>For tweeners without options.</summary>
    public struct NoOptions : IPlugOptions { }

    /// <summary>For unsigned tweeners, which have no options.</summary>
    public struct UintOptions : IPlugOptions { }

    /// <summary>Options of a float tweener.</summary>
    public struct FloatOptions : IPlugOptions
    {
        /// <summary>Rounds to whole numbers.</summary>
        public bool snapping;
    }

    /// <summary>Options of a rectangle tweener.</summary>
    public struct RectOptions : IPlugOptions
    {
        /// <summary>Rounds to whole numbers.</summary>
        public bool snapping;
    }

    /// <summary>Options of a vector tweener.</summary>
    public struct VectorOptions : IPlugOptions
    {
        /// <summary>The only component to move, if any.</summary>
        public AxisConstraint axisConstraint;

        /// <summary>Rounds to whole numbers.</summary>
        public bool snapping;
    }

    /// <summary>Options of a punch, a shake or a chain of vectors.</summary>
    public struct Vector3ArrayOptions : IPlugOptions
    {
        /// <summary>The only component to move, if any.</summary>
        public AxisConstraint axisConstraint;

        /// <summary>Rounds to whole numbers.</summary>
        public bool snapping;
    }

    /// <summary>Options of a colour tweener.</summary>
    public struct ColorOptions : IPlugOptions
    {
        /// <summary>Moves only the alpha.</summary>
        public bool alphaOnly;
    }

    /// <summary>Options of a rotation to Euler angles.</summary>
    public struct QuaternionOptions : IPlugOptions
    {
        /// <summary>How the angles are reached.</summary>
        public RotateMode rotateMode;
    }

    /// <summary>Options of a string tweener.</summary>
    public struct StringOptions : IPlugOptions
    {
        /// <summary>Types rich text tags whole, and keeps them closed.</summary>
        public bool richTextEnabled;

        /// <summary>What stands in for the characters not typed yet.</summary>
        public ScrambleMode scrambleMode;

#nullable disable annotations
        /// <summary>The characters of <see cref="ScrambleMode.Custom"/>.</summary>
        public char[] scrambledChars;
#nullable enable
    }

    /// <summary>Options of a path tweener.</summary>
    public struct PathOptions : IPlugOptions
    {
        /// <summary>How the object turns to what it looks at.</summary>
        public PathMode mode;

        /// <summary>The components of the position to leave alone.</summary>
        public AxisConstraint lockPositionAxis;

        /// <summary>The axes not to turn about.</summary>
        public AxisConstraint lockRotationAxis;

        /// <summary>Returns to the start at the end.</summary>
        public bool isClosedPath;
    }
}

namespace Oxitween.Plugins
{
    /// <summary>Options of a circle tweener.</summary>
    public struct CircleOptions : Options.IPlugOptions
    {
        /// <summary>The angle to reach, in degrees clockwise from +Y.</summary>
        public float endValueDegrees;

        /// <summary>Takes the centre as an offset from the start.</summary>
        public bool relativeCenter;

        /// <summary>Rounds to whole numbers.</summary>
        public bool snapping;
    }
}
