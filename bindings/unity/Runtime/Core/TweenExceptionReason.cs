using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>The cause of a <see cref="TweenException"/>. Positive ones are the C API's statuses. Later releases may add more.</summary>
    public enum TweenExceptionReason
    {
        /// <summary>A number is not finite or is out of range, or an enum is unknown.</summary>
        InvalidArgument = (int)OXT_ERROR_INVALID_ARGUMENT,
        /// <summary>The setting is fixed, as the tween has played or is in a sequence.</summary>
        Locked = (int)OXT_ERROR_LOCKED,
        /// <summary>A playback call was made on a sequence's child.</summary>
        InSequence = (int)OXT_ERROR_IN_SEQUENCE,
        /// <summary>The call does not apply to this kind of tween.</summary>
        Unsupported = (int)OXT_ERROR_UNSUPPORTED,
        /// <summary>An update was started inside an update.</summary>
        NestedUpdate = (int)OXT_ERROR_NESTED_UPDATE,
        /// <summary>One of the engine's limits would be passed.</summary>
        Limit = (int)OXT_ERROR_LIMIT,
        /// <summary>Native memory could not be allocated.</summary>
        OutOfMemory = (int)OXT_ERROR_OUT_OF_MEMORY,
        /// <summary>Another thread is using the engine.</summary>
        Busy = (int)OXT_ERROR_BUSY,
        /// <summary>The library caught a fault of its own. The engine can only be disposed.</summary>
        Failed = (int)OXT_ERROR_FAILED,
        /// <summary>The native library is missing, is for another platform or is too old.</summary>
        UnusableLibrary = -1,
        /// <summary>A new tween was turned down when the engine first needed it, as at a limit.</summary>
        NotCreated = -2,
        /// <summary>Your code threw the inner exception.</summary>
        UserCodeThrew = -3,
        /// <summary>The engine skipped some work, such as surplus step callbacks, and went on.</summary>
        Warning = -4,
    }
}
