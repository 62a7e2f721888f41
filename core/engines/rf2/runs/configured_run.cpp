#include "core/engines/rf2/runs/configured_run.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/relationship_file.h"
#include "core/engines/rf2/ids/file_ledger.h"
#include "core/engines/rf2/runs/release_run.h"
#include "core/engines/rf2/statistics.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"

#include <QDateTime>
#include <QDir>

namespace lw::rf2 {
namespace {

QString renamed(const QString& path, const std::function<QString(QString)>& rename) {
    const QFileInfo info(path);
    return QDir::cleanPath(info.dir().filePath(rename(info.fileName())));
}

/// Where the concrete values go that belong with a relationship file.
QString concreteTwinOf(const QString& path) {
    return renamed(path, [](QString name) {
        const qsizetype at = name.indexOf(u"Relationship_");
        return at < 0 ? "ConcreteValues_" + name : name.replace(at, 13, "RelationshipConcreteValues_");
    });
}

/// Returns the files that it has written.
QStringList writeRows(const QString& path, const RowList& rows, const RowTable& table, bool withConcrete,
                      const Progress& progress) {
    QStringList files{path};
    // A twin that an earlier run left must not pass for this one's.
    if (withConcrete || QFileInfo::exists(concreteTwinOf(path))) {
        files << concreteTwinOf(path);
    }
    io::makeOutputFolder(QFileInfo(path).path());
    for (const QString& file : std::as_const(files)) {
        io::writeFile(
            file, [&](QIODevice& output) { writeRelationships(output, rows, file != path, table.values, progress); });
    }
    return files;
}

RowList listOf(const std::vector<Row>& rows) {
    RowList list;
    std::ranges::transform(rows, std::back_inserter(list), [](const Row& row) { return &row; });
    return list;
}

class Stages {
public:
    Stages(const ConfiguredRun& run, Say say, const Progress& progress)
        : m_run(run), m_file(run.configuration), m_say(std::move(say)), m_progress(progress),
          m_matching(matchSettingsIn(run.settings)), m_paths(inputPathsIn(run.settings)) {
        m_file.require(&RunConfiguration::working);
        // Drafting there puts back the working files if a killed stage was replacing them, before any is read.
        attempt([&] { const io::DraftFolder tidying(m_file.working); });
        m_paths.previous.paths = m_file.previous;
        m_paths.previous.base = run.settings.value(keys::base).toStringList();
        m_paths.current.paths = m_file.current;
        if (!m_file.additional.isEmpty()) {
            m_paths.additional << m_file.additional;
        }
        if (!m_matching.space && !m_file.space.isEmpty()) {
            attempt([&] { m_matching.space = parseNamespace(m_file.space); });
        }
        if (run.reconciles) {
            m_file.require(&RunConfiguration::current);
        }
        if (run.reconciles || run.consolidates) {
            m_file.require(&RunConfiguration::previous);
        }
        if (run.generatesIds || run.consolidates) {
            checkNamespace();
        }
        if (run.generatesIds || (run.consolidates && run.settings.contains(keys::ids))) {
            chooseIdSource();
        }
        if (run.consolidates) {
            m_date = dateSetting("release_date", setting(keys::date, &RunConfiguration::date));
            m_file.require(&RunConfiguration::snapshot);
            m_file.require(&RunConfiguration::delta);
        }
    }

    void reconcileRows() const {
        InputPaths paths = m_paths;
        if (!m_run.consolidates) {
            paths.additional.clear();
        }
        const Diff diff = reconcile(read(paths), m_matching, m_run.review.pins, m_progress);
        m_say(stepLines(diff), Importance::Routine);
        saySummary(diff);
        // The working file no longer shows which form the classifier's output had, so this cannot wait for -C.
        if (m_run.generatesIds || m_run.consolidates || std::ranges::any_of(diff.generalFindings, &Finding::isError)) {
            requireNoOpenErrors(diff, m_run.review);
        }
        if (m_run.consolidates) {
            requireLaterDate(diff.previous(), m_date);
        }
        std::vector<Row> rows;
        for (const Link& link : diff.links) {
            if (link.current != noRow && link.change != Change::Additional) {
                rows.push_back(diff.outcomeOf(link));
                rows.back().date = diff.current()[link.current].date;
            }
        }
        writeOutputs(m_paths.all(), [&] {
            return writeRows(m_file.working, listOf(rows), diff.current().table, hasConcreteValues(diff), m_progress);
        });
    }

    void generateIds(Ledger& ledger) const {
        Notes notes;
        const Release previous = readRelease(m_paths.previous, notes, m_progress);
        const Release beta = readRelease({.paths = betaPaths()}, notes, m_progress);
        RowTable table = readRelationships(listFiles(workingFiles(), FileKind::Relationships, notes),
                                           RowStage::Classified, notes, m_progress);
        sayNotes(notes);
        refuseOtherSourcesIds(table, previous, ledger);
        if (std::ranges::count(table.rows, Sctid::None, &Row::id) == 0) {
            m_say({Tr::tr("Every row of the working file already has an id.")}, Importance::Result);
            return;
        }
        const IdSupply supply{.source = *m_source,
                              .ledger = ledger,
                              .space = m_space,
                              .previous = previous,
                              .beta = beta,
                              .betaEntries = entriesBeside(betaPaths())};
        writeOutputs(m_paths.all(), [&] {
            QStringList kept;
            for (const QString& path : workingFiles()) {
                kept << renamed(path, [](const QString& name) { return "Reconcil_" + name; });
                io::writeFile(kept.back(), [&](QIODevice& output) { io::copyFile(path, output); });
            }
            m_say({describe(issueIds(table.rows, table.values, supply, m_progress))}, Importance::Result);
            return kept + writeRows(m_file.working, listOf(table.rows), table, table.hasConcreteFile(), m_progress);
        });
    }

    void consolidateRows(Ledger& ledger) const {
        InputPaths paths = m_paths;
        paths.current = {.paths = workingFiles()};
        paths.form = OutputForm::Complete;
        const Diff diff = consolidate(read(paths), m_matching, m_space, m_progress);
        if (m_source && !m_run.generatesIds) {
            refuseOtherSourcesIds(diff.current().table, diff.previous(), ledger);
        }
        const std::vector<Row> rows = deltaRows(diff, m_date);
        saySummary(diff);
        requireNoOpenErrors(diff, m_run.review);

        const RowList delta = inIdOrder(rows, m_progress);
        const RowTable& table = diff.current().table;
        const bool withConcrete = hasConcreteValues(diff);
        writeOutputs(m_paths.all() + workingFiles(), [&] {
            const QStringList snapshot = writeRows(m_file.snapshot, nextSnapshot(diff.previous(), delta, m_progress),
                                                   table, withConcrete, m_progress);
            return snapshot + writeRows(m_file.delta, delta, table, withConcrete, m_progress);
        });
    }

private:
    QString setting(const QString& key, QString RunConfiguration::* part) const {
        if (!m_run.settings.contains(key)) {
            m_file.require(part);
        }
        return m_run.settings.value(key, m_file.*part).toString();
    }

    void checkNamespace() {
        m_space = parseNamespace(setting(keys::idNamespace, &RunConfiguration::space));
        if (!m_run.settings.contains(keys::idNamespace) && !m_file.partition.isEmpty() &&
            m_file.partition.rightJustified(2, u'0') != relationshipPartition(m_space)) {
            throw Error({m_file.path}, Tr::tr("<partition> is %1, but relationships of namespace %2 have partition %3.")
                                           .arg(m_file.partition, m_file.space, relationshipPartition(m_space)));
        }
    }

    void chooseIdSource() {
        QString ids = m_run.settings.value(keys::ids).toString();
        if (ids.isEmpty() && !m_file.endPoint.isEmpty()) {
            ids = m_file.endPoint;
            if (!QUrl(ids).adjusted(QUrl::StripTrailingSlash).path().endsWith(u"/api")) {
                refuseSoapAddress(ids);
            }
        }
        const Login login{.user = m_run.settings.value(keys::user, m_file.user).toString(),
                          .password = m_run.password.isEmpty() ? m_file.password : m_run.password};
        m_source = makeIdSource(ids, m_space, login, m_progress);
    }

    /// An earlier -G may have filled the working file from another source, as in a rehearsal.
    void refuseOtherSourcesIds(const RowTable& working, const Release& previous, Ledger& ledger) const {
        IdOrigins origins(*m_source);
        origins.add(ledger.entries());
        origins.add(entriesBeside(betaPaths()));
        for (const Row& row : working.rows) {
            if (row.id == Sctid::None || !row.isInferred() || previous.find(row.id) != noRow) {
                continue;
            }
            if (const QString fault = origins.faultOf(row, working.values); !fault.isEmpty()) {
                throw Error(working.locationOf(row), Tr::tr("%1 cannot be used as a new id: %2. Run the stage -R again "
                                                            "before you switch to another source of ids.")
                                                         .arg(toText(row.id), fault));
            }
        }
    }

    QStringList betaPaths() const { return m_run.settings.value(keys::beta).toStringList(); }

    QStringList workingFiles() const {
        if (!QFileInfo::exists(m_file.working)) {
            throw Error({m_file.working}, Tr::tr("does not exist. Run the stage -R first."));
        }
        const QString twin = concreteTwinOf(m_file.working);
        return QFileInfo::exists(twin) ? QStringList{m_file.working, twin} : QStringList{m_file.working};
    }

    void sayNotes(const Notes& notes) const {
        for (const QString& line : notes.all) {
            m_say({line}, notes.notable.contains(line) ? Importance::Notable : Importance::Routine);
        }
    }

    void saySummary(const Diff& diff) const {
        QStringList lines = summaryLines(diff);
        const QString sum = lines.takeLast();
        m_say(lines, Importance::Notable);
        m_say({sum}, Importance::Result);
        m_say(findingLines(diff, m_run.review), Importance::Notable);
    }

    Inputs read(const InputPaths& paths) const {
        Notes notes;
        Inputs inputs = readInputs(paths, Terms::Skip, notes, m_progress);
        sayNotes(notes);
        return inputs;
    }

    /// Calls write(), and names the files that it returns once they are in place.
    void writeOutputs(QStringList inputs, const std::function<QStringList()>& write) const {
        // The stages rewrite their own files, which a configuration may keep in an input's folder.
        inputs.removeIf([](const QString& path) { return QFileInfo(path).isDir(); });
        QStringList written;
        io::OutputSet(inputs).write([&] { written = write(); });
        for (const QString& path : std::as_const(written)) {
            m_say({Tr::tr("Wrote %1").arg(path)}, Importance::Routine);
        }
    }

    const ConfiguredRun& m_run;
    const RunConfiguration& m_file;
    Say m_say;
    const Progress& m_progress;
    MatchSettings m_matching;
    InputPaths m_paths;
    Namespace m_space = Namespace::International;
    Date m_date = Date::None;
    std::unique_ptr<IdSource> m_source;
};

/// False if the log cannot be written, which is no reason to stop a release.
bool appendToLog(const QString& configuration, const QStringList& lines) {
    const QDir folder = QFileInfo(configuration).dir();
    QFile log(folder.filePath("logs/log.txt"));
    if (!folder.mkpath("logs") || !log.open(QIODevice::Append)) {
        return false;
    }
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    return std::ranges::all_of(
        lines, [&](const QString& line) { return log.write((time + u' ' + line + u'\n').toUtf8()) > 0; });
}

} // namespace

void runStages(const ConfiguredRun& run, Ledger& ledger, const Say& say, const Progress& progress) {
    bool logs = true;
    const auto sayAndLog = [&](const QStringList& lines, Importance importance) {
        say(lines, importance);
        if (logs && !appendToLog(run.configuration.path, lines)) {
            logs = false;
            say({Tr::tr("Warning: logs/log.txt cannot be written.")}, Importance::Notable);
        }
    };
    const Stages stages(run, sayAndLog, progress);
    try {
        if (run.reconciles) {
            stages.reconcileRows();
        }
        if (run.generatesIds) {
            stages.generateIds(ledger);
        }
        if (run.consolidates) {
            stages.consolidateRows(ledger);
        }
    } catch (const Error& error) {
        appendToLog(run.configuration.path, {error.message()});
        throw;
    }
}

} // namespace lw::rf2
