using System;
using System.Linq;
using UnityEngine.PlayerLoop;

namespace UnityEngine.PlayerLoop
{
    public struct TimeUpdate { }

    public struct Initialization { }

    public struct EarlyUpdate { }

    public struct FixedUpdate
    {
        public struct ScriptRunBehaviourFixedUpdate { }
        public struct PhysicsFixedUpdate { }
    }

    public struct PreUpdate { }

    public struct Update
    {
        public struct ScriptRunBehaviourUpdate { }
        public struct ScriptRunDelayedDynamicFrameRate { }
    }

    public struct PreLateUpdate
    {
        public struct ScriptRunBehaviourLateUpdate { }
    }

    public struct PostLateUpdate { }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public delegate void UpdateFunction();

        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;
        public IntPtr updateFunction;
        public IntPtr loopConditionFunction;
    }

    public class PlayerLoop
    {
        static PlayerLoopSystem current = GetDefaultPlayerLoop();

        public static PlayerLoopSystem GetCurrentPlayerLoop() => Copy(UnityDouble.Player.Native(current));
        public static void SetPlayerLoop(PlayerLoopSystem loop) => current = Copy(loop);

        public static PlayerLoopSystem GetDefaultPlayerLoop() => new()
        {
            subSystemList = new[]
            {
                typeof(TimeUpdate), typeof(Initialization), typeof(EarlyUpdate), typeof(FixedUpdate),
                typeof(PreUpdate), typeof(Update), typeof(PreLateUpdate), typeof(PostLateUpdate),
            }.Select(Phase).ToArray(),
        };

        // The pointers stand for Unity's native code: a system that loses its own stops running.
        static PlayerLoopSystem Phase(Type phase) => new()
        {
            type = phase,
            loopConditionFunction = (IntPtr)(phase == typeof(FixedUpdate) ? 1 : 0),
            subSystemList = phase.GetNestedTypes().OrderBy(type => type.MetadataToken)
                .Select(type => new PlayerLoopSystem { type = type, updateFunction = (IntPtr)1 }).ToArray(),
        };

        static PlayerLoopSystem Copy(PlayerLoopSystem system)
        {
            system.subSystemList = system.subSystemList?.Select(Copy).ToArray();
            return system;
        }
    }
}
