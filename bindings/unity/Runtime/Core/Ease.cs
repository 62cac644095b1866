namespace Oxitween
{
    /// <summary>The built-in easing curves, with DOTween's numbers.</summary>
    public enum Ease
    {
        /// <summary>Plays as <see cref="OutQuad"/>.</summary>
        Unset = 0,
#pragma warning disable CS1591 // Penner's names need no gloss.
        Linear = 1,
        InSine, OutSine, InOutSine,
        InQuad, OutQuad, InOutQuad,
        InCubic, OutCubic, InOutCubic,
        InQuart, OutQuart, InOutQuart,
        InQuint, OutQuint, InOutQuint,
        InExpo, OutExpo, InOutExpo,
        InCirc, OutCirc, InOutCirc,
        InElastic, OutElastic, InOutElastic,
        InBack, OutBack, InOutBack,
        InBounce, OutBounce, InOutBounce,
        Flash, InFlash, OutFlash, InOutFlash,
#pragma warning restore CS1591
        /// <summary>Always 1: the value is at its end from the first frame.</summary>
        INTERNAL_Zero,
        /// <summary>Stands for a curve or a function in serialized data. Set the curve or function itself instead.</summary>
        INTERNAL_Custom,
    }
}
