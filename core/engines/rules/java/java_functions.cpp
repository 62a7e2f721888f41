#include "core/engines/rules/java/java_functions.h"

#include "core/base/tr.h"
#include "core/engines/rules/java/machine.h"

#include <QFileInfo>

namespace lw::rules {
namespace {

using JavaObject = std::shared_ptr<_jobject>;

/// A new object is null only if Java's memory is full.
template <typename Reference>
Reference made(JNIEnv& java, Reference reference) {
    if (java.ExceptionCheck() == JNI_TRUE || !reference) {
        java.ExceptionClear();
        throw std::bad_alloc();
    }
    return reference;
}

JavaObject kept(JNIEnv& java, jobject local) {
    return {java.NewGlobalRef(made(java, local)),
            [](jobject global) { JavaMachine::instance().environment().DeleteGlobalRef(global); }};
}

jstring javaString(JNIEnv& java, const QString& text) {
    return made(java, java.NewString(reinterpret_cast<const jchar*>(text.utf16()), jsize(text.size())));
}

class JavaCall {
public:
    JavaCall(JavaObject bridge, QString path, QString name, bool isMatcher)
        : m_bridge(std::move(bridge)), m_path(std::move(path)), m_name(std::move(name)), m_isMatcher(isMatcher) {}

    bool operator()(std::span<const Context* const> contexts) const {
        JNIEnv& java = m_machine->environment();
        const jboolean truth = contexts.size() <= 2 ? callWithFew(java, contexts) : callWithMany(java, contexts);
        if (const auto failure = m_machine->takeFailure(java)) {
            QStringList records;
            for (const Context* context : contexts) {
                const Record& record = *context->record;
                records << QStringLiteral("%1 (%2:%3)")
                               .arg(toQString(record.contextId()), record.file, QString::number(record.line));
            }
            throw Error(
                {m_path},
                Tr::tr("The function %1 threw an exception on %2: %3").arg(m_name, records.join(", "), *failure));
        }
        return truth == JNI_TRUE;
    }

private:
    static jobject handleIn(const Context* context) { return static_cast<jobject>(context->foreign.get()); }

    jboolean callWithFew(JNIEnv& java, std::span<const Context* const> contexts) const {
        std::array<jvalue, 2> arguments{};
        for (std::size_t at = 0; at < contexts.size(); ++at) {
            arguments.at(at).l = handleIn(contexts[at]);
        }
        return java.CallNonvirtualBooleanMethodA(m_bridge.get(), m_machine->bridge,
                                                 m_isMatcher ? m_machine->matches : m_machine->holdsForFew,
                                                 arguments.data());
    }

    jboolean callWithMany(JNIEnv& java, std::span<const Context* const> contexts) const {
        const JavaFrame frame(java);
        jclass object = java.GetSuperclass(m_machine->string);
        jobjectArray records = made(java, java.NewObjectArray(jsize(contexts.size()), object, nullptr));
        for (std::size_t at = 0; at < contexts.size(); ++at) {
            java.SetObjectArrayElement(records, jsize(at), handleIn(contexts[at]));
        }
        return java.CallBooleanMethod(m_bridge.get(), m_machine->holds, records);
    }

    const JavaMachine* m_machine = &JavaMachine::instance();
    JavaObject m_bridge;
    QString m_path;
    QString m_name;
    bool m_isMatcher;
};

class JavaFunctions : public ForeignFunctions {
public:
    JavaFunctions(const QString& path, bool asMatchers) : m_path(path), m_asMatchers(asMatchers) {
        JNIEnv& java = m_machine.environment();
        const JavaFrame frame(java);
        const QFileInfo file(path);
        jobject method =
            java.CallStaticObjectMethod(m_machine.bridge, m_machine.load, javaString(java, file.absolutePath()),
                                        javaString(java, file.completeBaseName()), jboolean(asMatchers));
        if (const auto failure = m_machine.takeFailure(java)) {
            throw Error({path}, Tr::tr("cannot be used: %1. It must be a public class in the default package, with a "
                                       "public constructor that takes no arguments, and the method %2.")
                                    .arg(*failure, asMatchers ? "boolean mfunc(String, Map, List)"
                                                              : "boolean bfunc(String, Map)"));
        }
        m_method = kept(java, method);
    }

    ForeignCall bind(const QString& name, const QStringList& texts) const override {
        JNIEnv& java = m_machine.environment();
        const JavaFrame frame(java);
        jobjectArray array = made(java, java.NewObjectArray(jsize(texts.size()), m_machine.string, nullptr));
        for (jsize at = 0; at < texts.size(); ++at) {
            const JavaFrame inner(java);
            java.SetObjectArrayElement(array, at, javaString(java, texts[at]));
        }
        jobject bridge =
            java.NewObject(m_machine.bridge, m_machine.construct, m_method.get(), javaString(java, name), array);
        return JavaCall(kept(java, bridge), m_path, name, m_asMatchers);
    }

    std::shared_ptr<void> handleOf(const Record& record) const override {
        std::string text = record.contextId();
        std::vector<jint> ends{jint(text.size())};
        for (std::size_t field = 0; field < record.fields.size(); ++field) {
            ends.push_back(jint(text.append(record.fields.name(field)).size()));
            ends.push_back(jint(text.append(record.fields.value(field)).size()));
        }
        JNIEnv& java = m_machine.environment();
        const JavaFrame frame(java);
        jbyteArray bytes = made(java, java.NewByteArray(jsize(text.size())));
        java.SetByteArrayRegion(bytes, 0, jsize(text.size()), reinterpret_cast<const jbyte*>(text.data()));
        jintArray cuts = made(java, java.NewIntArray(jsize(ends.size())));
        java.SetIntArrayRegion(cuts, 0, jsize(ends.size()), ends.data());
        return kept(java, java.CallStaticObjectMethod(m_machine.bridge, m_machine.record, bytes, cuts));
    }

private:
    const JavaMachine& m_machine = JavaMachine::instance();
    QString m_path;
    bool m_asMatchers;
    JavaObject m_method;
};

} // namespace

std::shared_ptr<const ForeignFunctions> loadJavaClass(const QString& path, bool asMatchers) {
    if (!QFileInfo(path).isFile()) {
        throw Error({path}, Tr::tr("cannot be read: there is no such file."));
    }
    return std::make_shared<JavaFunctions>(path, asMatchers);
}

} // namespace lw::rules
