#pragma once

#include "core/engines/requirements/item.h"
#include "core/store/project_state.h"

/// What stays at home when work is handed over: passwords, settings that are about one person or computer, and, unless
/// it is asked for, what SNOMED CT's licence covers.
namespace lw::handover {

/// Whether this section of the settings has the texts of rules.
bool holdsRuleTexts(const QString& section);
/// The settings as another person may have them.
store::Settings sharedSettings(const store::Settings& settings);
/// With withoutPasswords() applied to every text, at any depth.
QVariant maskedValue(const QVariant& value);
requirements::Item maskedItem(requirements::Item item);
/// Whether the file, or a member if it is a zip, has an address with a password. One that may be a configuration is
/// also searched for a setting of that name. RF2 files are not read. Throws Error.
bool holdsPassword(const QString& path, bool mayConfigure, const Progress& progress);

/// Whether the input is, or holds, RF2 files other than the built-in sample, whichever analysis reads it.
bool isLicensed(const QString& analysis, const store::Input& input);
/// Of one analysis, or of any.
bool hasLicensedInputs(const store::ProjectState& state, const QString& analysis = {});
/// The text with only the id of each "id |term|".
QString withoutTerms(const QString& text);
/// The judgement without the terms and rows that it quotes. The flag says whether rules have licensed inputs.
store::Judgement withoutTerms(const store::Decision& decision, bool checksLicensedFiles);

/// The detail of a verdict on a finding, with ids alone if it quotes a title that its item no longer has.
QJsonObject withoutDiscardedTitles(QJsonObject detail, const store::ItemStore& items);

} // namespace lw::handover
