namespace Oxitween
{
    /// <summary>Called when something happens to a tween.</summary>
    public delegate void TweenCallback();

    /// <summary>Called with a value when something happens to a tween.</summary>
    public delegate void TweenCallback<in T>(T value);

    /// <summary>A custom ease: the share of the change that is reached at <paramref name="time"/>.</summary>
    public delegate float EaseFunction(float time, float duration, float overshootOrAmplitude, float period);
}

namespace Oxitween.Core
{
    /// <summary>Reads the value that a tweener moves.</summary>
    public delegate T DOGetter<out T>();

    /// <summary>Writes the value that a tweener moves.</summary>
    public delegate void DOSetter<in T>(T pNewValue);
}
