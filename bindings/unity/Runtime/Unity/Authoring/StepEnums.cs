using System;

// Scenes and assets store these by number.
namespace Oxitween.Authoring
{
    /// <summary>What a step does.</summary>
    public enum StepKind
    {
        /// <summary>Moves from the value that it finds to a given one.</summary>
        To = 0,
        /// <summary>Moves from a given value to the one that it finds.</summary>
        From = 1,
        /// <summary>Moves between two given values.</summary>
        FromTo = 2,
        /// <summary>Knocks the value, which springs back.</summary>
        Punch = 3,
        /// <summary>Shakes the value, and leaves it as it was.</summary>
        Shake = 4,
        /// <summary>Lets time pass.</summary>
        Wait = 5,
        /// <summary>Invokes one of the player's named events.</summary>
        Event = 6,
    }

    /// <summary>What a step moves.</summary>
    public enum StepProperty
    {
        /// <summary>The position in the world.</summary>
        Position = 0,
        /// <summary>The position in the parent.</summary>
        LocalPosition = 1,
        /// <summary>A RectTransform's anchored position.</summary>
        AnchoredPosition = 2,
        /// <summary>The rotation in the world.</summary>
        Rotation = 3,
        /// <summary>The rotation in the parent.</summary>
        LocalRotation = 4,
        /// <summary>The local scale.</summary>
        Scale = 5,
        /// <summary>A RectTransform's size relative to its anchors.</summary>
        Size = 6,
        /// <summary>The colour of a graphic, sprite, light or material, or a camera's background.</summary>
        Color = 7,
        /// <summary>The alpha of a canvas group, or else of that colour.</summary>
        Alpha = 8,
        /// <summary>How much of an image is filled.</summary>
        FillAmount = 9,
        /// <summary>A label's text, which is typed.</summary>
        Text = 10,
        /// <summary>A light's intensity.</summary>
        Intensity = 11,
        /// <summary>A camera's field of view.</summary>
        FieldOfView = 12,
        /// <summary>A camera's orthographic size.</summary>
        OrthographicSize = 13,
        /// <summary>An audio source's volume.</summary>
        Volume = 14,
    }

    /// <summary>How a step finds its object.</summary>
    public enum StepTarget
    {
        /// <summary>It is the player's own.</summary>
        Self = 0,
        /// <summary>The step refers to it. A clip's steps cannot, since an asset cannot refer to a scene.</summary>
        Object = 1,
        /// <summary>It is the player's named target of that name, or else its child at that path.</summary>
        Named = 2,
    }

    /// <summary>What a step's delay counts from.</summary>
    public enum StepStart
    {
        /// <summary>The end of all the steps before it.</summary>
        AfterPrevious = 0,
        /// <summary>The start of the step before it.</summary>
        WithPrevious = 1,
    }

    /// <summary>What paces a step.</summary>
    public enum StepEasing
    {
        /// <summary>A built-in ease.</summary>
        Ease = 0,
        /// <summary>An animation curve.</summary>
        Curve = 1,
        /// <summary>A spring, let go from rest.</summary>
        Spring = 2,
    }

    /// <summary>Axes of a vector.</summary>
    [Flags]
    public enum StepAxes
    {
#pragma warning disable CS1591 // These need no gloss.
        None = 0, X = 1, Y = 2, Z = 4,
#pragma warning restore CS1591
    }

    /// <summary>What plays a <see cref="TweenPlayer"/>, besides its methods.</summary>
    public enum PlayTrigger
    {
        /// <summary>Nothing.</summary>
        Manual = 0,
        /// <summary>Its first frame.</summary>
        Start = 1,
        /// <summary>Being enabled, each time.</summary>
        Enable = 2,
        /// <summary>A click or a tap.</summary>
        Click = 3,
        /// <summary>The pointer's entering. Its leaving plays backwards.</summary>
        Hover = 4,
        /// <summary>A press. Letting go plays backwards.</summary>
        Press = 5,
    }

    /// <summary>What a <see cref="TweenPlayer"/> does when it or its object is disabled.</summary>
    public enum DisableAction
    {
        /// <summary>Pauses until it is enabled again.</summary>
        Pause = 0,
        /// <summary>Jumps to its start.</summary>
        Rewind = 1,
        /// <summary>Jumps to its end, if it is playing.</summary>
        Complete = 2,
        /// <summary>Plays on.</summary>
        KeepPlaying = 3,
    }
}
