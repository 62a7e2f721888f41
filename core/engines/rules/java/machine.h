#pragma once

#include <QString>

#include <jni.h>

#include <optional>

namespace lw::rules {

/// The process's one Java machine, with the Bridge class in it. It is never unloaded.
class JavaMachine {
public:
    /// Starts it at the first call. Throws Error.
    static const JavaMachine& instance();

    /// For the calling thread, which stays attached until it ends.
    JNIEnv& environment() const;
    /// Clears the pending exception, if there is one, and describes it.
    std::optional<QString> takeFailure(JNIEnv& java) const;

    jclass bridge = nullptr;
    jclass string = nullptr;
    jmethodID construct = nullptr;
    jmethodID load = nullptr;
    jmethodID record = nullptr;
    jmethodID matches = nullptr;
    jmethodID holdsForFew = nullptr;
    jmethodID holds = nullptr;

private:
    JavaMachine();
    void defineBridge(JNIEnv& java);

    JavaVM* m_machine = nullptr;
    jmethodID m_describe = nullptr;
};

/// Frees the local references that are made while it lives.
class JavaFrame {
public:
    explicit JavaFrame(JNIEnv& java);
    ~JavaFrame() { m_java.PopLocalFrame(nullptr); }
    Q_DISABLE_COPY_MOVE(JavaFrame)

private:
    JNIEnv& m_java;
};

} // namespace lw::rules
