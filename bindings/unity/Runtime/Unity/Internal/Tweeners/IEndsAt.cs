namespace Oxitween
{
    /// <summary>A tweener whose end is given as a T, whatever it moves.</summary>
    internal interface IEndsAt<T>
    {
        Tweener ChangeEnd(in T newEnd, float duration, bool snapsStart);
    }
}
