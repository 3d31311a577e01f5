#pragma once

#include "core/secrets/secrets.h"
#include "core/session/store.h"
#include "core/source/audit.h"

#include <stop_token>

// These block.

namespace kiln {

/// An error where the tree is not there yet.
Result<Audit> auditOf(const SessionFile& file, const std::stop_token& stop = {});

/// What a repair would take on: all damage but what the user has overridden.
QList<AuditEntry> repairsFor(const Audit& audit, const Session& session);
/// The same for a person, a line each.
QStringList previewRepairs(const QList<AuditEntry>& repairs);

/// Carries out exactly these, unless a build is running. Returns a sentence on where things were moved.
Result<QString> repairSource(const SessionFile& file, const QList<AuditEntry>& repairs, const Secrets& secrets,
                             const std::stop_token& stop = {});

} // namespace kiln
