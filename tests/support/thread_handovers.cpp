// Qt is not instrumented, so ThreadSanitizer cannot see that it hands work from one thread to another in good order.
// The preset `threads` links these functions into every program in place of Qt 6.4's own. Each calls the original, and
// declares no more order than Qt's documentation promises.

#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

namespace {

template <typename Function>
Function* original(const char* mangledName) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, mangledName));
}

/// Work begins after it was handed to the pool, and ends before a wait for the pool does.
class OrderedWork : public QRunnable {
public:
    OrderedWork(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, nullptr)();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

/// A queued call runs after it was posted, and is destroyed after it has run, by whichever thread lets go of it last.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(perform), m_call(call) {}

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*isEqual*/) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_call;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto* work = new OrderedWork(this, std::move(functionToRun));
    __tsan_release(work);
    original<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(this, work, priority);
}

void QThreadPool::start(QRunnable* runnable, int priority) {
    const auto run = [runnable] {
        const std::unique_ptr<QRunnable> owned(runnable->autoDelete() ? runnable : nullptr);
        runnable->run();
    };
    start(run, priority);
}

bool QThreadPool::waitForDone(int msecs) {
    const bool isDone = original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    if (isDone) {
        __tsan_acquire(this);
    }
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    auto* call = new OrderedCall(slot);
    __tsan_release(call);
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, call, type, ret);
}

extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, ...);

/// QProcess starts a child that shares our memory, which the sanitizer takes for a copy. So it gets a copy.
extern "C" int clone(int (*function)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(function, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}

/// What Qt's own code copies and frees is guarded by locks that are just as invisible.
extern "C" const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}
