#nullable enable
using System;
using System.Collections.Generic;
using System.Reflection;
using Oxitween.Core;

namespace Oxitween
{
    /// <summary>A delegate as the code to call and its first argument. Until it is resolved there is no code, and the argument is the delegate.</summary>
    internal unsafe struct Call
    {
        public void* Code;
        public object? Argument;

        public Call(object? argument, void* code)
        {
            Argument = argument;
            Code = code;
        }

        public void Reset(Delegate? callback)
        {
            Code = null;
            Argument = callback;
        }
    }

    /// <summary>
    /// Takes setters and OnUpdate callbacks out of their delegates. On Mono a delegate is 128 bytes and is called through
    /// a stub that all of them share, so each call costs a cache miss and, between two kinds, a wrong branch prediction.
    /// </summary>
    // Sound: an instance method of a class that returns nothing is called as a static one whose first argument is the
    // instance. Any method that needs more from its caller, such as generic context, unboxing or a lock, stays a delegate.
    internal sealed unsafe class CallResolver
    {
#if ENABLE_IL2CPP || OXITWEEN_PLAIN_DELEGATES
        // IL2CPP has no addresses of methods to give, and no stub to avoid.
        public void Resolve(ref Call call) { }
#else
        // Where this holds, as on Mono, a combined delegate can be told without allocating its list.
        static readonly bool CombinedHaveNoTarget = Delegate.Combine((Func<string>)"".Trim, (Func<string>)"".Trim)!.Target == null;

        readonly Dictionary<MethodInfo, IntPtr> addresses = new();

        public void Resolve(ref Call call) => call = Resolved((Delegate)call.Argument!);

        Call Resolved(Delegate callback)
        {
            if (callback.Target is { } instance && (CombinedHaveNoTarget || callback.GetInvocationList().Length == 1))
            {
                MethodInfo method = callback.Method;
                // Methods made at run time come and go, so they are not remembered.
                if (!addresses.TryGetValue(method, out IntPtr address) && method.DeclaringType != null)
                    addresses[method] = address = IsPlain(method) ? method.MethodHandle.GetFunctionPointer() : IntPtr.Zero;
                if (address != IntPtr.Zero) return new Call(instance, (void*)address);
            }
            return callback is TweenCallback
                ? new Call(callback, (delegate*<TweenCallback, void>)&Invoke)
                : new Call(callback, (delegate*<DOSetter<float>, float, void>)&Invoke);
        }

        static bool IsPlain(MethodInfo method) =>
            method is { IsStatic: false, IsVirtual: false, IsGenericMethod: false, MethodImplementationFlags: MethodImplAttributes.IL }
            && method.DeclaringType is { IsClass: true, IsGenericType: false, IsMarshalByRef: false };

        static void Invoke(TweenCallback callback) => callback();

        static void Invoke(DOSetter<float> setter, float value) => setter(value);
#endif
    }
}
