// Qt is not instrumented, so ThreadSanitizer cannot see that it hands work from one thread to another in good order.
// The preset `threads` links these functions into every program in place of Qt 6.4's own. Each calls the original, and
// declares no more order than Qt's documentation promises.

#include <QEvent>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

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

/// A queued call runs after it was posted. The arguments are the receiver and the event.
bool beforeEvent(void** arguments) {
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(arguments[0]);
    }
    return false;
}

const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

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
    __tsan_release(object);
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

/// What Qt's own code copies and frees is guarded by locks that are just as invisible.
extern "C" const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}
