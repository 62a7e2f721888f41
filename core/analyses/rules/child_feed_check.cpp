#include "core/analyses/rules/feed_check.h"
#include "core/analyses/rules/java_child.h"
#include "core/analyses/rules/wire.h"

#include <QBuffer>
#include <QFile>

#include <fcntl.h>
#include <unistd.h>

namespace lw::analyses {
namespace {

enum class FeedRequest : quint8 { Change, Take, Result };

template <typename... Values>
QByteArray messageOf(Values... values) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Wire(buffer).pass(values...);
    return buffer.data();
}

class ChildFeedCheck : public FeedCheck {
public:
    ChildFeedCheck(const RulesSetup& setup, std::function<bool()> isGivenUp)
        : m_child(setup, JavaChild::overPipes, std::move(isGivenUp)) {}

    void change(const RuleCheck& draft, const Past& past) override {
        m_child.ask(messageOf(FeedRequest::Change, draft.setup, draft.program->specification().kind, past.older,
                              past.latest, past.silence));
    }

    void take(const rules::Delivery& delivery) override {
        m_child.ask(messageOf(FeedRequest::Take, delivery.silenceBefore, delivery.records, delivery.silenceAfter));
    }

    rules::Result result() override {
        QByteArray answer = m_child.ask(messageOf(FeedRequest::Result));
        QBuffer buffer(&answer);
        buffer.open(QIODevice::ReadOnly);
        FeedRequest answered{};
        rules::Result result;
        Wire(buffer).pass(answered, result);
        return result;
    }

private:
    JavaChild m_child;
};

/// Takes a standard stream for the window alone, so that a class that prints or reads cannot get in between.
void takeOverStream(QFile& file, int descriptor, QIODevice::OpenMode mode) {
    const int own = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    QFile nothing(QProcess::nullDevice());
    if (!nothing.open(QIODevice::ReadWrite) || dup2(nothing.handle(), descriptor) < 0 ||
        !file.open(own, mode | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
        throw Error(Tr::tr("The connection to the window cannot be opened."));
    }
}

QByteArray answerTo(QByteArray message, FeedCheck& check, const rules::ClassLoader& loadClass) {
    QBuffer buffer(&message);
    buffer.open(QIODevice::ReadOnly);
    Wire wire(buffer);
    FeedRequest request{};
    wire.pass(request);
    if (request == FeedRequest::Result) {
        return messageOf(request, check.result());
    }
    if (request == FeedRequest::Take) {
        rules::Delivery delivery;
        wire.pass(delivery.silenceBefore, delivery.records, delivery.silenceAfter);
        check.take(delivery);
    } else {
        FeedCheck::Past past;
        RuleCheck draft;
        rules::Data outline;
        wire.pass(draft.setup, outline.kind, past.older, past.latest, past.silence);
        draft.program = std::make_shared<rules::Program>(specificationOf(draft.setup.sources, outline, loadClass));
        if (std::ranges::any_of(draft.program->specification().rules, &rules::Rule::isOverData)) {
            draft.data = loadData(draft.setup, Progress());
        }
        check.change(draft, past);
    }
    return messageOf(request);
}

} // namespace

std::unique_ptr<FeedCheck> checkFeedInChild(const RulesSetup& setup, std::function<bool()> isGivenUp) {
    return std::make_unique<ChildFeedCheck>(setup, std::move(isGivenUp));
}

void checkFeedForWindow(const rules::ClassLoader& loadClass, const Progress& progress) {
    QFile input;
    QFile output;
    takeOverStream(input, STDIN_FILENO, QIODevice::ReadOnly);
    takeOverStream(output, STDOUT_FILENO, QIODevice::WriteOnly);
    QDataStream requests(&input);
    QDataStream answers(&output);

    // Each class is loaded once, however often the rules are edited.
    std::map<bool, std::shared_ptr<const rules::ForeignFunctions>> loaded;
    const auto loadOnce = [&](const QString& path, bool asMatchers) {
        auto& functions = loaded[asMatchers];
        functions = functions ? functions : loadClass(path, asMatchers);
        return functions;
    };
    const std::unique_ptr<FeedCheck> check = checkFeedHere(progress);
    for (QByteArray message; (requests >> message).status() == QDataStream::Ok;) {
        answers << answerTo(message, *check, loadOnce);
    }
}

} // namespace lw::analyses
