#nullable enable
using System;

namespace Oxitween
{
    /// <summary>How a <see cref="TweenEngine"/> stood at one time. It keeps that time's tweens and their states from being collected until it is disposed.</summary>
    public readonly struct TweenSnapshot : IDisposable
    {
        internal readonly ulong Handle;
        readonly HandleHost? host;

        internal TweenSnapshot(HandleHost host, ulong handle) => (this.host, Handle) = (host, handle);

        /// <summary>Whether it can be restored: it is not the default, and neither it nor its engine is disposed.</summary>
        public bool IsValid => host != null && host.HasSnapshot(Handle);

        /// <summary>Lets go of it, so that its memory serves the next one. A second call does nothing.</summary>
        public void Dispose() => host?.DestroySnapshot(Handle);
    }
}
