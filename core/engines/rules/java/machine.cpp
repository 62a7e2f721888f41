#include "core/engines/rules/java/machine.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>
#include <QStandardPaths>

#include <cstdio>
#include <cstdlib>

namespace lw::rules {
namespace {

constexpr unsigned char bridgeBytes[] = {
#include "bridge_class.inc"
};

QString javaHome() {
    if (const QString named = qEnvironmentVariable("JAVA_HOME"); !named.isEmpty()) {
        return named;
    }
    const QString program = QFileInfo(QStandardPaths::findExecutable("java")).canonicalFilePath();
    if (program.isEmpty()) {
        throw Error(Tr::tr("A .class file needs Java, but Java was not found on the PATH. Install a Java runtime, such "
                           "as default-jre-headless, or set JAVA_HOME."));
    }
    return QDir::cleanPath(program + "/../..");
}

/// System.exit(0) would otherwise look like a run that found nothing.
void onJavaExit(jint status) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(Tr::tr("A Java function called System.exit(%1).").arg(status)));
    std::_Exit(1);
}

} // namespace

const JavaMachine& JavaMachine::instance() {
    static const JavaMachine machine;
    return machine;
}

JavaMachine::JavaMachine() {
    QLibrary library(javaHome() + "/lib/server/libjvm.so");
    const auto create = reinterpret_cast<decltype(&JNI_CreateJavaVM)>(library.resolve("JNI_CreateJavaVM"));
    if (!create) {
        throw Error(Tr::tr("Java cannot be loaded: %1. Set JAVA_HOME to Java 11 or newer.").arg(library.errorString()));
    }
    // -Xrs leaves Ctrl+C to us. The maps of each call die young, which suits a small nursery that stays in cache.
    QByteArrayList texts{"exit", "-Xrs", "-XX:+UseSerialGC", "-Xmn32m", "-XX:-UsePerfData"};
    if (qEnvironmentVariableIsSet("CLASSPATH")) {
        texts << "-Djava.class.path=" + qgetenv("CLASSPATH");
    }
    std::vector<JavaVMOption> options;
    for (QByteArray& text : texts) {
        options.push_back({text.data(), nullptr});
    }
    options.front().extraInfo = reinterpret_cast<void*>(&onJavaExit);
    JavaVMInitArgs arguments{JNI_VERSION_1_8, jint(options.size()), options.data(), JNI_FALSE};
    void* java = nullptr;
    if (const jint status = create(&m_machine, &java, &arguments); status != JNI_OK) {
        throw Error(Tr::tr("Java did not start (status %1).").arg(status));
    }
    defineBridge(*static_cast<JNIEnv*>(java));
}

void JavaMachine::defineBridge(JNIEnv& java) {
    const JavaFrame frame(java);
    jclass defined =
        java.DefineClass("Bridge", nullptr, reinterpret_cast<const jbyte*>(bridgeBytes), sizeof bridgeBytes);
    if (!defined) {
        throw Error(Tr::tr("The installed Java is too old. Set JAVA_HOME to Java 11 or newer."));
    }
    bridge = static_cast<jclass>(java.NewGlobalRef(defined));
    string = static_cast<jclass>(java.NewGlobalRef(java.FindClass("java/lang/String")));
    construct = java.GetMethodID(bridge, "<init>", "(Ljava/lang/Object;Ljava/lang/String;[Ljava/lang/String;)V");
    load = java.GetStaticMethodID(bridge, "load", "(Ljava/lang/String;Ljava/lang/String;Z)Ljava/lang/Object;");
    record = java.GetStaticMethodID(bridge, "record", "([B[I)Ljava/lang/Object;");
    matches = java.GetMethodID(bridge, "matches", "(Ljava/lang/Object;)Z");
    holdsForFew = java.GetMethodID(bridge, "holdsForFew", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
    holds = java.GetMethodID(bridge, "holds", "([Ljava/lang/Object;)Z");
    m_describe = java.GetStaticMethodID(bridge, "describe", "(Ljava/lang/Throwable;)Ljava/lang/String;");
}

JNIEnv& JavaMachine::environment() const {
    struct Attachment {
        JavaVM* owner = nullptr;
        void* java = nullptr;

        ~Attachment() {
            if (owner) {
                owner->DetachCurrentThread();
            }
        }
    };
    thread_local Attachment attachment;
    if (!attachment.java && m_machine->GetEnv(&attachment.java, JNI_VERSION_1_8) != JNI_OK) {
        if (m_machine->AttachCurrentThreadAsDaemon(&attachment.java, nullptr) != JNI_OK) {
            throw std::bad_alloc();
        }
        attachment.owner = m_machine;
    }
    return *static_cast<JNIEnv*>(attachment.java);
}

std::optional<QString> JavaMachine::takeFailure(JNIEnv& java) const {
    if (java.ExceptionCheck() == JNI_FALSE) {
        return std::nullopt;
    }
    const JavaFrame frame(java);
    jthrowable failure = java.ExceptionOccurred();
    java.ExceptionClear();
    auto* words = static_cast<jstring>(java.CallStaticObjectMethod(bridge, m_describe, failure));
    if (java.ExceptionCheck() == JNI_TRUE) {
        java.ExceptionClear();
        return Tr::tr("an exception whose message could not be read");
    }
    QString text(java.GetStringLength(words), Qt::Uninitialized);
    java.GetStringRegion(words, 0, jsize(text.size()), reinterpret_cast<jchar*>(text.data()));
    return text;
}

JavaFrame::JavaFrame(JNIEnv& java) : m_java(java) {
    if (java.PushLocalFrame(16) != JNI_OK) {
        java.ExceptionClear();
        throw std::bad_alloc();
    }
}

} // namespace lw::rules
