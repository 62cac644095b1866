namespace Oxitween.Core
{
    /// <summary>The base of <see cref="Tween"/>, for code that names DOTween's. It has no members.</summary>
    public abstract class ABSSequentiable
    {
        private protected ABSSequentiable() { }
    }
}
