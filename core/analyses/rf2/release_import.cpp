#include "core/analyses/rf2/release_import.h"

#include "core/analyses/rf2/release_cycle.h"
#include "core/engines/rf2/formats/provenance_input.h"
#include "core/engines/rf2/formats/run_configuration.h"
#include "core/engines/rf2/ids/id_source.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

using SurveyedContent = rf2::Survey::Content;

bool isPublishedRole(const QString& role) {
    return role == keys::previous || role == keys::base;
}

bool namesExtension(const QString& edition) {
    return rf2::namespaceOfEdition(edition) != rf2::Namespace::International;
}

bool isAdditional(const rf2::Survey& survey) {
    return survey.relationshipRows > 0 &&
           QFileInfo(survey.path).fileName().contains(u"additional", Qt::CaseInsensitive);
}

/// The International Edition is the base of any extension beside it, and so is another version of the present base.
bool isBaseAmong(const rf2::Survey& survey, const std::vector<rf2::Survey>& all, const QList<Input>& standing) {
    const auto editionsIn = [&](const QString& role) { return mapped(pathsOf(standing, role), rf2::editionAt); };
    QStringList beside = editionsIn(keys::previous);
    for (const rf2::Survey& other : all) {
        beside << (other.content == SurveyedContent::Published ? other.edition : QString());
    }
    return !survey.edition.isEmpty() && (editionsIn(keys::base).contains(survey.edition) ||
                                         (survey.edition == u"INT" && std::ranges::any_of(beside, namesExtension)));
}

QString likelyRole(const rf2::Survey& survey, const std::vector<rf2::Survey>& all, const QList<Input>& standing) {
    if (isAdditional(survey)) {
        return keys::additional;
    }
    if (survey.content != SurveyedContent::Published) {
        return survey.content == SurveyedContent::OtherFiles ? keys::release : keys::current;
    }
    if (isBaseAmong(survey, all, standing)) {
        return keys::base;
    }
    const auto isClassified = [](const rf2::Survey& other) {
        return other.content == SurveyedContent::Classified || other.content == SurveyedContent::ClassifiedChanges;
    };
    const auto continues = [&](const QString& edition) {
        return edition.isEmpty() || survey.edition.isEmpty() || edition == survey.edition;
    };
    const auto isEarlier = [&](const rf2::Survey& other) {
        return other.content == SurveyedContent::Published && other.date < survey.date && !isAdditional(other) &&
               continues(other.edition);
    };
    // Beside a classifier's output, all that is published is the previous release. Else the later is compared with it.
    if (std::ranges::any_of(all, isClassified)) {
        return keys::previous;
    }
    const bool completesPair = all.size() == 1 && pathOf(standing, keys::current).isEmpty() &&
                               std::ranges::any_of(pathsOf(standing, keys::previous), continues, rf2::editionAt);
    return completesPair || std::ranges::any_of(all, isEarlier) ? keys::current : keys::previous;
}

void addConfiguration(const QString& path, ReleaseFiles& found, const Progress& progress) {
    const rf2::RunConfiguration file = rf2::readRunConfiguration(path, progress);
    file.require(&rf2::RunConfiguration::previous);
    for (const auto& [role, paths] : {std::pair<QString, QStringList>(keys::previous, file.previous),
                                      {keys::current, file.current},
                                      {keys::additional, QStringList{file.additional}}}) {
        for (const QString& each : paths) {
            if (!each.isEmpty()) {
                found.files.push_back({.survey = rf2::survey(each, progress), .role = role, .isConfigured = true});
            }
        }
    }
    QString service;
    attempt([&] { service = rf2::checkedServiceAddress(file.endPoint).toString(); });
    service = service.endsWith(u"/api") ? service : QString();
    for (const auto& [key, value] :
         {std::pair<QString, QString>(keys::date, file.date),
          {keys::idNamespace, file.space},
          {keys::ids, service},
          {keys::user, service.isEmpty() ? QString() : file.user},
          {keys::folder, !file.snapshot.isEmpty() ? QFileInfo(file.snapshot).absolutePath() : QString()}}) {
        if (!value.isEmpty()) {
            found.settings.insert(key, value);
        }
    }
}

/// The edition of each previous release and base, by its path.
using Editions = QHash<QString, QString>;

Editions editionsOf(const QList<Input>& inputs) {
    Editions editions;
    for (const Input& input : inputs) {
        if (isPublishedRole(input.role)) {
            editions.insert(input.path, rf2::editionAt(input.path));
        }
    }
    return editions;
}

/// Returns whether the input takes the place of a published release that the project has.
bool replacesEdition(const Input& input, const Input& old, const Editions& chosen, const Editions& standing) {
    if (!isPublishedRole(input.role)) {
        return false;
    }
    const QString edition = standing[old.path];
    const QString other = chosen[input.path];
    if (!other.isEmpty() && std::ranges::count(standing, other) > 0) {
        return other == edition;
    }
    const bool mayBeItsLayer = edition.isEmpty() || other.isEmpty() || namesExtension(other) == namesExtension(edition);
    return (input.role == old.role && mayBeItsLayer) || QFileInfo(input.path) == QFileInfo(old.path);
}

} // namespace

QList<Input> ReleaseFiles::inputs() const {
    return mapped(files, [](const ReleaseFile& file) { return Input{.role = file.role, .path = file.survey.path}; });
}

QVariantMap ReleaseFiles::changes() const {
    QVariantMap all;
    for (const auto& [survey, role, isConfigured] : files) {
        if (role == keys::previous) {
            all.insert({{keys::previousAsOf, {}},
                        {keys::currentAsOf, {}},
                        {keys::previousDate, datedInput(survey.date, survey.path)}});
        } else if (role == keys::current && survey.content != SurveyedContent::OtherFiles) {
            const bool compares = survey.content == SurveyedContent::Published && !isConfigured;
            all.insert({{keys::currentAsOf, {}},
                        {keys::mode, compares ? "compare" : QVariant()},
                        {keys::changesOnly, survey.content == SurveyedContent::ClassifiedChanges ? true : QVariant()}});
        }
    }
    all.insert(settings);
    return all;
}

ReleaseFiles surveyReleaseFiles(const QStringList& paths, const QList<Input>& standing, const Progress& progress) {
    ReleaseFiles found;
    for (const QString& path : paths) {
        if (rf2::isRunConfiguration(path)) {
            addConfiguration(path, found, progress);
        } else {
            found.files.push_back({.survey = rf2::survey(path, progress)});
        }
    }
    const auto all = mapped<std::vector<rf2::Survey>>(found.files, &ReleaseFile::survey);
    for (ReleaseFile& file : found.files) {
        file.role = file.isConfigured ? file.role : likelyRole(file.survey, all, standing);
    }
    return found;
}

QList<Input> withImported(const QList<Input>& standing, const QList<Input>& chosen) {
    const Editions chosenEditions = editionsOf(chosen);
    const Editions standingEditions = editionsOf(standing);
    const auto stays = [&](const Input& old) {
        return std::ranges::none_of(chosen, [&](const Input& input) {
            return isPublishedRole(old.role) ? replacesEdition(input, old, chosenEditions, standingEditions)
                                             : input.role == old.role;
        });
    };
    return filtered<QList<Input>>(standing, stays) + chosen;
}

QList<Input> withoutSample(QList<Input> inputs) {
    inputs.removeIf([](const Input& input) { return input.path.startsWith(u':'); });
    return inputs;
}

} // namespace lw::analyses
