using System.Collections;
using System.Collections.Generic;

namespace UnityEngine
{
    public class YieldInstruction { }

    public sealed class WaitForSeconds : YieldInstruction
    {
        internal readonly float Until;

        public WaitForSeconds(float seconds) => Until = Time.time + seconds;
    }

    public abstract class CustomYieldInstruction : IEnumerator
    {
        public abstract bool keepWaiting { get; }
        public object Current => null;

        public bool MoveNext() => keepWaiting;
        public virtual void Reset() { }
    }

    public sealed class Coroutine : YieldInstruction
    {
        readonly Stack<IEnumerator> routines = new();
        object awaited;
        int resumedInFrame = -1;

        internal Coroutine(IEnumerator routine) => routines.Push(routine);

        internal bool IsDone => routines.Count == 0;

        internal void Resume()
        {
            if (awaited is Coroutine { IsDone: false } || awaited is WaitForSeconds wait && Time.time < wait.Until) return;
            if (awaited == null && resumedInFrame == Time.frameCount) return;
            resumedInFrame = Time.frameCount;
            while (!IsDone)
            {
                if (!routines.Peek().MoveNext()) routines.Pop();
                else if ((awaited = routines.Peek().Current) is IEnumerator nested) routines.Push(nested);
                else return;
            }
        }
    }
}
