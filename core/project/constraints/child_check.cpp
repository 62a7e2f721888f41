#include "core/project/constraints/child_check.h"

#include "core/base/tr.h"
#include "core/constraints/check.h"
#include "core/constraints/formats/data_input.h"
#include "core/io/output_file.h"

#include <QDataStream>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/prctl.h>

#include <csignal>

namespace lw::project {
namespace {

/// Writes or reads, as its stream's device is open, so that each layout is spelt once. Both ends are one build.
class Wire {
public:
    explicit Wire(QIODevice& device, const constraints::Records& records = noRecords())
        : m_stream(&device), m_writes(device.isWritable()), m_records(records) {}

    template <typename... Values>
    void pass(Values&... values) {
        (one(values), ...);
        if (m_stream.status() != QDataStream::Ok) {
            throw Error(Tr::tr("The exchange with linkwright-cli broke off. Is the disk full?"));
        }
    }

private:
    static const constraints::Records& noRecords() {
        static const constraints::Records none;
        return none;
    }

    template <typename Plain>
    void one(Plain& value) {
        m_writes ? m_stream << value : m_stream >> value;
    }

    template <typename Item>
    void one(std::vector<Item>& items) {
        auto count = quint64(items.size());
        pass(count);
        items.resize(count);
        std::ranges::for_each(items, [this](Item& item) { pass(item); });
    }

    template <typename Item>
    void one(std::optional<Item>& item) {
        bool isThere = item.has_value();
        pass(isThere);
        if (isThere) {
            pass(item ? *item : item.emplace());
        }
    }

    void one(std::optional<Error>& error) {
        Location where = error ? error->location() : Location();
        QString cause = error ? error->cause() : QString();
        pass(where.file, where.line, cause);
        error = cause.isEmpty() ? std::nullopt : std::optional(Error(where, cause));
    }

    void one(std::size_t& value) {
        quint64 wide = value;
        pass(wide);
        value = wide;
    }

    void one(constraints::RecordPointer& record) {
        qint64 number = m_writes ? record->number : 0;
        pass(number);
        record = m_writes ? record : m_records.at(std::size_t(number));
    }

    void one(std::shared_ptr<const constraints::RuleResult>& shared) {
        constraints::RuleResult rule = m_writes ? *shared : constraints::RuleResult();
        pass(rule.id, rule.variables, rule.findings, rule.truth, rule.falseWithoutLinks, rule.stopped, rule.crowdedOut, rule.seconds,
             rule.signature);
        shared = std::make_shared<constraints::RuleResult>(std::move(rule));
    }

    void one(constraints::Source& it) { pass(it.name, it.text); }
    void one(constraints::Sources& it) {
        pass(it.rules, it.patterns, it.functions, it.matchers, it.predicateClass, it.matcherClass);
    }
    void one(RulesSetup& it) { pass(it.sources, it.dataFiles, it.settings); }
    void one(constraints::ChangeId& it) { pass(it.record, it.pattern, it.adds); }
    void one(constraints::Question::Choice& it) { pass(it.variable, it.record); }
    void one(constraints::Question& it) { pass(it.rule, it.choices, it.after); }
    void one(constraints::Explanation& it) { pass(it.formula, it.truth, it.detail, it.operands); }
    void one(constraints::Instant& it) { pass(it.time, it.line, it.inDrain); }
    void one(constraints::Finding::Bound& it) { pass(it.variable, it.record); }
    void one(constraints::Finding& it) {
        pass(it.violated, it.momentary, it.records, it.began, it.ended, it.seenAfter);
    }
    void one(constraints::PatternResult& it) { pass(it.id, it.matched, it.signature); }
    void one(constraints::FieldResult& it) { pass(it.name, it.table, it.records, it.missing, it.notNumbers); }
    void one(constraints::Result& it) { pass(it.recordCount, it.rules, it.patterns, it.fields); }

    QDataStream m_stream;
    bool m_writes;
    const constraints::Records& m_records;
};

template <typename... Values>
void readWire(const QString& path, const constraints::Records& records, Values&... values) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    Wire(file, records).pass(values...);
}

template <typename... Values>
void writeWire(const QString& path, Values... values) {
    io::writeFile(path, [&](QIODevice& file) { Wire(file).pass(values...); });
}

void runChild(const QString& folder, const Progress& progress) {
    const QString program =
        qEnvironmentVariable("LINKWRIGHT_CLI", QCoreApplication::applicationDirPath() + "/linkwright-cli");
    QProcess child;
    child.setStandardOutputFile(QProcess::nullDevice());
    child.setStandardInputFile(QProcess::nullDevice());
    child.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    child.start(program, {"check", "--for-window", folder});
    if (!child.waitForStarted()) {
        throw Error({program}, Tr::tr("is needed to run Java, and cannot be started: %1").arg(child.errorString()));
    }
    constexpr qsizetype longestMessage = 4096;
    constexpr int milliseconds = 50;
    QByteArray said;
    while (child.state() != QProcess::NotRunning) {
        if (progress.isCancelled()) {
            child.kill();
        }
        child.waitForFinished(milliseconds);
        said = (said + child.readAllStandardError()).right(longestMessage);
    }
    progress.checkpoint();
    if (child.exitStatus() != QProcess::NormalExit) {
        throw Error(Tr::tr("The process that ran the Java classes crashed."));
    }
    if (child.exitCode() != 0) {
        throw Error(QString::fromUtf8(said).trimmed().section(u'\n', -1));
    }
}

template <typename Answer>
Answer askChild(const RulesSetup& setup, const std::optional<constraints::Question>& question,
                const constraints::Records& records, const Progress& progress) {
    if (!setup.mayRunJava) {
        throw Error(Tr::tr("The Java classes have not run. To allow it, choose Run the Classes under Inputs."));
    }
    progress.begin(Tr::tr("Running Java"), 1);
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Error(Tr::tr("No temporary folder can be made: %1").arg(folder.errorString()));
    }
    writeWire(folder.filePath("request"), setup, question);
    runChild(folder.path(), progress);
    Answer answer;
    readWire(folder.filePath("answer"), records, answer);
    return answer;
}

} // namespace

constraints::Result checkInChild(const RulesSetup& setup, const constraints::Data& data, const Progress& progress) {
    return askChild<constraints::Result>(setup, std::nullopt, data.records, progress);
}

constraints::Explanation explainInChild(const RulesSetup& setup, const constraints::Question& question,
                                        const Progress& progress) {
    return askChild<constraints::Explanation>(setup, question, {}, progress);
}

void answerWindow(const QString& folder, const constraints::ClassLoader& loadClass, const Progress& progress) {
    RulesSetup setup;
    std::optional<constraints::Question> question;
    readWire(folder + "/request", {}, setup, question);
    const constraints::Data data = constraints::readData(setup.dataFiles, setup.settings, progress);
    const constraints::Program program(specificationOf(setup.sources, data, loadClass));
    if (question) {
        writeWire(folder + "/answer", explain(program, data.records, *question, progress));
    } else {
        writeWire(folder + "/answer", check(program, data, constraints::optionsFrom(setup.settings), progress));
    }
}

} // namespace lw::project
