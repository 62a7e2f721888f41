#include "core/analyses/privacy.h"
#include "core/analyses/registry/registry.h"
#include "core/base/limits.h"
#include "core/base/passwords.h"
#include "core/handover/pack.h"
#include "core/store/project.h"

#include <QDirIterator>
#include <QLocale>
#include <QTemporaryDir>

namespace lw::handover {
namespace {

/// With their paths from the input's own folder.
std::vector<PackEntry::File> filesOfInput(const QString& path) {
    const QFileInfo input(path);
    if (!input.isDir() && input.suffix() != u"class") {
        return {{path, input.fileName()}};
    }
    // A Java class may call the classes beside it.
    QDirIterator each = input.isDir() ? QDirIterator(path, QDir::Files, QDirIterator::Subdirectories)
                                      : QDirIterator(input.path(), {"*.class"}, QDir::Files);
    std::vector<PackEntry::File> files;
    while (each.hasNext()) {
        const QString file = each.next();
        files.push_back({file, input.dir().relativeFilePath(file)});
        if (std::ssize(files) > limits::releaseFiles) {
            throw Error(
                {path},
                Tr::tr("contains more files than the limit of %1. Choose the folder that contains only the release.")
                    .arg(limits::releaseFiles));
        }
    }
    std::ranges::sort(files, {}, &PackEntry::File::member);
    return files;
}

/// What the checksum of a folder will be when it has only these files.
QString checksumOfPart(const QString& name, const std::vector<PackEntry::File>& files, const Progress& progress) {
    const QTemporaryDir links;
    for (const PackEntry::File& file : files) {
        const QString link = links.filePath(file.member);
        if (!links.isValid() || !QDir().mkpath(QFileInfo(link).path()) || !QFile::link(file.path, link)) {
            throw Error({QDir::tempPath()}, Tr::tr("Its folder cannot be written to."));
        }
    }
    return store::Input::at({}, links.filePath(name), progress).checksum;
}

class PackPlanning {
public:
    PackPlanning(PackPlan& plan, const Progress& progress) : m_plan(plan), m_progress(progress) {}

    void add(const QString& analysis, const store::Input& input) {
        const analyses::Outline outline = analyses::outlineOf(analysis);
        PackEntry entry{.name = QFileInfo(input.path).fileName(),
                        .purpose = Tr::tr("%1: %2").arg(outline.title, outline.labelOfRole(input.role)),
                        .analysis = analysis,
                        .input = input};
        std::vector<PackEntry> withheld;
        if (input.path.startsWith(u':')) {
            entry.remark = Tr::tr("A sample that comes with Linkwright.");
        } else if (!QFileInfo::exists(input.path)) {
            m_plan.lacksInputs = true;
            entry.remark = Tr::tr("The file is missing.");
        } else if (!m_plan.withSnomed && analyses::isLicensed(input, outline.readsReleases)) {
            m_plan.withholdsSnomed = true;
            entry.remark = Tr::tr("SNOMED CT is licensed, so the recipient must use their own copy.");
        } else {
            withheld = take(entry);
        }
        m_plan.entries.push_back(std::move(entry));
        std::ranges::move(withheld, std::back_inserter(m_plan.entries));
    }

private:
    /// Gives entries for those of a folder's files that must stay behind.
    std::vector<PackEntry> take(PackEntry& entry) {
        const QString cause = Tr::tr("It contains a password.");
        std::vector<PackEntry> withheld;
        for (const PackEntry::File& file : filesOfInput(entry.input.path)) {
            m_progress.checkpoint();
            // A release's folder is taken whole, and with it any run configuration that lies there.
            if (analyses::holdsPassword(file.path, analyses::outlineOf(entry.analysis).readsReleases, m_progress)) {
                withheld.push_back({.name = file.member, .purpose = entry.purpose, .remark = cause});
            } else {
                if (constexpr qint64 largestMember = 0xffffffff; QFileInfo(file.path).size() >= largestMember) {
                    throw Error({file.path}, Tr::tr("is too large for a pack, in which a file can have up to 4 GiB. "
                                                    "Send it separately, and pack the project without it."));
                }
                entry.files.push_back(file);
                entry.bytes += QFileInfo(file.path).size();
            }
        }
        if (entry.files.empty()) {
            m_plan.lacksInputs = true;
            entry.remark = withheld.empty() ? Tr::tr("The folder is empty.") : cause;
            return {};
        }
        const QString chosen =
            std::exchange(entry.input, store::Input::at(entry.input.role, entry.input.path, m_progress)).checksum;
        if (entry.input.checksum != chosen) {
            entry.remark = Tr::tr("It has changed since it was added to the project, and is packed as it is now.");
        }
        if (!withheld.empty()) {
            entry.input.checksum = checksumOfPart(entry.name, entry.files, m_progress);
        }
        entry.origin = entry.input.path;
        const QString folder = folderFor(entry);
        for (PackEntry::File& file : entry.files) {
            file.member.prepend(folder);
        }
        entry.input.path = entry.name.prepend(folder);
        return withheld;
    }

    /// Files keep their names, which name tables and tell what an RF2 file is, so namesakes get folders of their own.
    QString folderFor(const PackEntry& entry) {
        const bool isKnown = analyses::analysisNamed(entry.analysis) != nullptr;
        const QString base = packInputsFolder + (isKnown ? entry.analysis : QStringLiteral("other"));
        const auto topOf = [](const PackEntry::File& file) { return file.member.section(u'/', 0, 0).toCaseFolded(); };
        for (int number = 1;; ++number) {
            const QString folder = (number == 1 ? base : base + u'-' + QString::number(number)) + u'/';
            const auto isTaken = [&](const PackEntry::File& file) { return m_taken.contains(folder + topOf(file)); };
            if (std::ranges::none_of(entry.files, isTaken)) {
                for (const PackEntry::File& file : entry.files) {
                    m_taken.insert(folder + topOf(file));
                }
                return folder;
            }
        }
    }

    PackPlan& m_plan;
    const Progress& m_progress;
    QSet<QString> m_taken;
};

void noteWhatTheProjectLacks(PackPlan& plan) {
    const store::ProjectState& state = plan.state;
    QStringList& notes = plan.notes;
    const auto& entries = state.history->entries();
    const analyses::Redaction redaction(state, plan.withSnomed);
    if (std::ranges::any_of(entries, [&](const store::SharedDecision& entry) {
            return redaction.of(*entry).judgement != entry->judgement;
        })) {
        plan.withholdsSnomed = true;
        notes << Tr::tr("The history names SNOMED CT concepts by their ids alone, without their terms.");
    }
    for (const analyses::AnalysisType* type : analyses::registry()) {
        notes << type->describeRedaction(state);
    }
    if (std::ranges::any_of(state.settings, [](const QVariantMap& values) {
            return QJsonValue::fromVariant(analyses::maskedValue(values)) != QJsonValue::fromVariant(values);
        })) {
        notes << Tr::tr("In a rule or a setting, the password in a URL is replaced by ***.");
    }
    if (const auto masked = std::ranges::count_if(entries,
                                                  [](const store::SharedDecision& entry) {
                                                      return withoutPasswords(entry->judgement.note) !=
                                                             entry->judgement.note;
                                                  });
        masked > 0) {
        notes << Tr::plural("In %Ln {note|notes}, the password in a URL is replaced by ***.", masked);
    }
}

} // namespace

QStringList PackPlan::lines(bool withOrigins) const {
    QStringList packed{Tr::tr("In the pack:")};
    QStringList leftOut{QString(), Tr::tr("Left out:")};
    for (const PackEntry& entry : entries) {
        QStringList& list = entry.files.empty() ? leftOut : packed;
        const QString size = QLocale::c().formattedDataSize(entry.bytes, 1, QLocale::DataSizeSIFormat);
        list << "  " + (entry.files.empty() ? entry.name : QStringLiteral("%1 (%2)").arg(entry.name, size));
        const QString origin = withOrigins && !entry.origin.isEmpty() ? Tr::tr("From %1").arg(entry.origin) : QString();
        const QString checksum = entry.input.checksum.isEmpty() ? QString() : "BLAKE2b-256 " + entry.input.checksum;
        for (const QString& line : {entry.purpose, origin, entry.remark, checksum}) {
            if (!line.isEmpty()) {
                list << "      " + line;
            }
        }
    }
    return packed + (leftOut.size() > 2 ? leftOut : QStringList()) +
           (notes.isEmpty() ? notes : QStringList{QString()} + notes);
}

PackPlan planPack(const store::ProjectState& state, bool withSnomed, const Progress& progress) {
    PackPlan plan{.state = state, .withSnomed = withSnomed};
    noteWhatTheProjectLacks(plan);
    const QFileInfo file(state.path);
    const QString name = file.completeBaseName() + u'.' + store::projectSuffix;
    plan.entries.push_back(
        {.name = name,
         .purpose = Tr::tr("The project, with %1 and %2.")
                        .arg(Tr::plural("%Ln {item|items}", qint64(state.items->live()->size())),
                             Tr::plural("%Ln history {entry|entries}", std::ssize(state.history->entries()))),
         .bytes = file.size(),
         .files = {{state.path, name}}});
    PackPlanning planning(plan, progress);
    for (const auto& [analysis, inputs] : state.inputs.asKeyValueRange()) {
        for (const store::Input& input : inputs) {
            planning.add(analysis, input);
        }
    }
    return plan;
}

} // namespace lw::handover
