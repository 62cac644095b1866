using System;

namespace Oxitween.Interop
{
    /// <summary>Lets IL2CPP call a method from native code. It goes by this name, so the core needs no UnityEngine.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }
}
