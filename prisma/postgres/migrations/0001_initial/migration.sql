-- CreateEnum
CREATE TYPE "UnavailabilityType" AS ENUM ('ONE_TIME', 'RECURRING');

-- CreateEnum
CREATE TYPE "EnquiryStatus" AS ENUM ('NEW', 'BOOKED', 'DISMISSED');

-- CreateEnum
CREATE TYPE "MeterReadingKind" AS ENUM ('OPENING', 'MANUAL', 'REPLACEMENT');

-- CreateEnum
CREATE TYPE "MaintenanceKind" AS ENUM ('OIL', 'HUNDRED_HOUR', 'ANNUAL', 'ELT', 'PITOT_STATIC', 'TRANSPONDER', 'CUSTOM');

-- CreateEnum
CREATE TYPE "Attendance" AS ENUM ('ON_TIME', 'LATE_ARRIVE', 'LATE_CANCEL', 'NO_SHOW');

-- CreateEnum
CREATE TYPE "SoloRoute" AS ENUM ('LOCAL', 'CROSS_COUNTRY');

-- CreateEnum
CREATE TYPE "CheckoutType" AS ENUM ('CFI', 'PILOT');

-- CreateEnum
CREATE TYPE "PayerType" AS ENUM ('STUDENT', 'INSTRUCTOR', 'GUEST');

-- CreateEnum
CREATE TYPE "LedgerKind" AS ENUM ('OPENING', 'BILLED', 'PAYMENT', 'REFUND', 'CREDIT', 'ADJUSTMENT');

-- CreateEnum
CREATE TYPE "PaymentMethod" AS ENUM ('CARD', 'CASH', 'CHECK', 'TRANSFER', 'PAYROLL', 'OTHER');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('ADMIN', 'MANAGER', 'INVESTOR', 'INSTRUCTOR', 'STUDENT');

-- CreateEnum
CREATE TYPE "Program" AS ENUM ('PPL', 'IR', 'CPL');

-- CreateEnum
CREATE TYPE "ActivityType" AS ENUM ('TRAINING', 'DISCOVERY', 'GROUND', 'SOLO', 'RENTAL', 'CHECKRIDE', 'CHECKOUT', 'MAINTENANCE', 'RELOCATION');

-- CreateEnum
CREATE TYPE "BookingStatus" AS ENUM ('SCHEDULED', 'RECURRING', 'COMPLETED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "CancelReason" AS ENUM ('WEATHER', 'MAINTENANCE', 'STUDENT', 'INSTRUCTOR', 'OTHER');

-- CreateEnum
CREATE TYPE "SquawkStatus" AS ENUM ('OPEN', 'GROUNDED', 'DEFERRED', 'RESOLVED');

-- CreateEnum
CREATE TYPE "RecordKind" AS ENUM ('DOCUMENT', 'SIGNOFF', 'TASK');

-- CreateEnum
CREATE TYPE "RecordTrack" AS ENUM ('PPL', 'IR', 'CPL', 'RENTER', 'INSTRUCTOR');

-- CreateTable
CREATE TABLE "Airport" (
    "schoolId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "fee" INTEGER NOT NULL,
    "perLanding" BOOLEAN NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "Airport_pkey" PRIMARY KEY ("schoolId","code")
);

-- CreateTable
CREATE TABLE "AirportList" (
    "schoolId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "AirportList_pkey" PRIMARY KEY ("schoolId")
);

-- CreateTable
CREATE TABLE "UnavailabilityRule" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "resourceId" TEXT NOT NULL,
    "type" "UnavailabilityType" NOT NULL,
    "days" JSONB NOT NULL,
    "startDate" TEXT,
    "endDate" TEXT,
    "startTime" TEXT NOT NULL,
    "endTime" TEXT NOT NULL,
    "note" TEXT,

    CONSTRAINT "UnavailabilityRule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Dispatch" (
    "bookingId" TEXT NOT NULL,
    "checkedOutAt" TIMESTAMP(3) NOT NULL,
    "checkedOutByName" TEXT NOT NULL,
    "checkedInAt" TIMESTAMP(3),

    CONSTRAINT "Dispatch_pkey" PRIMARY KEY ("bookingId")
);

-- CreateTable
CREATE TABLE "PlannedInspection" (
    "bookingId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,

    CONSTRAINT "PlannedInspection_pkey" PRIMARY KEY ("bookingId")
);

-- CreateTable
CREATE TABLE "Enquiry" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "status" "EnquiryStatus" NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "preferredDate" TEXT,
    "partySize" INTEGER NOT NULL,
    "note" TEXT,
    "locale" TEXT NOT NULL,
    "senderHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "bookingId" TEXT,

    CONSTRAINT "Enquiry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Endorsement" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "instructorId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "model" TEXT,
    "validUntil" TEXT,
    "certificateNumber" TEXT,
    "note" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "revokedAt" TIMESTAMP(3),
    "revokeReason" TEXT,

    CONSTRAINT "Endorsement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PriorLogEntry" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "sourceKey" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "tailNumber" TEXT,
    "model" TEXT,
    "route" TEXT,
    "remarks" TEXT,
    "hours" INTEGER NOT NULL,
    "dualHours" INTEGER NOT NULL DEFAULT 0,
    "soloHours" INTEGER NOT NULL DEFAULT 0,
    "picHours" INTEGER NOT NULL DEFAULT 0,
    "nightHours" INTEGER NOT NULL DEFAULT 0,
    "crossCountryHours" INTEGER NOT NULL DEFAULT 0,
    "actualInstrumentHours" INTEGER NOT NULL DEFAULT 0,
    "simulatedInstrumentHours" INTEGER NOT NULL DEFAULT 0,
    "basicDeviceHours" INTEGER NOT NULL DEFAULT 0,
    "advancedDeviceHours" INTEGER NOT NULL DEFAULT 0,
    "landings" INTEGER NOT NULL DEFAULT 0,
    "nightLandings" INTEGER NOT NULL DEFAULT 0,
    "approaches" INTEGER NOT NULL DEFAULT 0,
    "holds" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "PriorLogEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PriorTotals" (
    "personId" TEXT NOT NULL,
    "tally" JSONB NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PriorTotals_pkey" PRIMARY KEY ("personId")
);

-- CreateTable
CREATE TABLE "RequirementConfirmation" (
    "personId" TEXT NOT NULL,
    "requirement" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "note" TEXT,
    "confirmedByName" TEXT NOT NULL,
    "confirmedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RequirementConfirmation_pkey" PRIMARY KEY ("personId","requirement")
);

-- CreateTable
CREATE TABLE "CalendarFeed" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CalendarFeed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "File" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "ownerKind" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "contentType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "storageKey" TEXT,
    "uploadedById" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "confirmedAt" TIMESTAMP(3),

    CONSTRAINT "File_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MeterReading" (
    "id" TEXT NOT NULL,
    "aircraftId" TEXT NOT NULL,
    "kind" "MeterReadingKind" NOT NULL,
    "at" TIMESTAMP(3),
    "tachTime" INTEGER,
    "hobbsTime" INTEGER,
    "oldTachTime" INTEGER,
    "oldHobbsTime" INTEGER,
    "note" TEXT,
    "recordedByName" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MeterReading_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaintenanceEntry" (
    "id" TEXT NOT NULL,
    "aircraftId" TEXT NOT NULL,
    "kind" "MaintenanceKind" NOT NULL,
    "name" TEXT,
    "doneOn" TEXT,
    "doneAtTach" INTEGER,
    "nextDueDate" TEXT,
    "nextDueTach" INTEGER,
    "overflown" INTEGER NOT NULL DEFAULT 0,
    "note" TEXT,
    "recordedByName" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MaintenanceEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Aircraft" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "tailNumber" TEXT NOT NULL,
    "model" TEXT,
    "rate" INTEGER,
    "surcharge" INTEGER NOT NULL DEFAULT 0,
    "tachTime" INTEGER NOT NULL,
    "hobbsTime" INTEGER,
    "onSchedule" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "archivedAt" TIMESTAMP(3),

    CONSTRAINT "Aircraft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaintenanceItem" (
    "id" TEXT NOT NULL,
    "aircraftId" TEXT NOT NULL,
    "kind" "MaintenanceKind" NOT NULL,
    "name" TEXT,
    "intervalTach" INTEGER,
    "intervalMonths" INTEGER,
    "lastDoneDate" TEXT,
    "lastDoneTach" INTEGER,
    "nextDueDate" TEXT,
    "nextDueTach" INTEGER,

    CONSTRAINT "MaintenanceItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Flight" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "type" "ActivityType" NOT NULL,
    "attendance" "Attendance" NOT NULL,
    "date" TEXT NOT NULL,
    "time" TEXT,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "bookingId" TEXT,
    "aircraftId" TEXT,
    "instructorId" TEXT,
    "studentId" TEXT,
    "pilotId" TEXT,
    "guestName" TEXT,
    "soloRoute" "SoloRoute",
    "checkoutType" "CheckoutType",
    "description" TEXT,
    "maintenance" TEXT,
    "mechanic" TEXT,
    "source" TEXT NOT NULL,
    "billed" BOOLEAN NOT NULL,
    "evidencePending" BOOLEAN NOT NULL DEFAULT false,
    "preHobbs" INTEGER,
    "postHobbs" INTEGER,
    "preTach" INTEGER,
    "postTach" INTEGER,
    "hobbsInoperative" BOOLEAN NOT NULL DEFAULT false,
    "readingMismatch" BOOLEAN NOT NULL DEFAULT false,
    "hours" INTEGER NOT NULL,
    "groundHours" INTEGER NOT NULL DEFAULT 0,
    "standbyHours" INTEGER NOT NULL DEFAULT 0,
    "landings" JSONB NOT NULL,
    "nightHours" INTEGER,
    "actualInstrumentHours" INTEGER,
    "simulatedInstrumentHours" INTEGER,
    "crossCountryHours" INTEGER,
    "picHours" INTEGER,
    "nightLandings" INTEGER,
    "fullStopLandings" INTEGER,
    "approaches" INTEGER,
    "payerId" TEXT,
    "payerType" "PayerType",
    "rates" JSONB NOT NULL,
    "lines" JSONB NOT NULL,
    "needsPricing" BOOLEAN NOT NULL DEFAULT false,
    "charge" INTEGER NOT NULL DEFAULT 0,
    "landingFee" INTEGER NOT NULL DEFAULT 0,
    "fee" INTEGER NOT NULL DEFAULT 0,
    "payment" INTEGER NOT NULL DEFAULT 0,
    "pay" INTEGER NOT NULL DEFAULT 0,
    "standbyPay" INTEGER NOT NULL DEFAULT 0,
    "cost" INTEGER NOT NULL DEFAULT 0,
    "schoolLandingFee" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "createdById" TEXT,
    "voidedAt" TIMESTAMP(3),
    "voidReason" TEXT,

    CONSTRAINT "Flight_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "issuer" TEXT NOT NULL DEFAULT '',
    "subject" TEXT,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT,
    "totpSecret" TEXT,
    "totpLastStep" INTEGER NOT NULL DEFAULT 0,
    "smsNumber" TEXT,
    "emailCodes" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "canWrite" BOOLEAN NOT NULL,
    "byOperator" BOOLEAN NOT NULL DEFAULT false,
    "passedMfa" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "passedMfa" BOOLEAN NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "userAgent" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "authenticatedAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RefreshToken" (
    "hash" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "usedAt" TIMESTAMP(3),

    CONSTRAINT "RefreshToken_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "SigningKey" (
    "id" TEXT NOT NULL,
    "privateKey" JSONB NOT NULL,
    "publicKey" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "validUntil" TIMESTAMP(3),

    CONSTRAINT "SigningKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "accountId" TEXT,
    "data" JSONB NOT NULL,
    "codeHash" TEXT,
    "codeChannel" TEXT,
    "codeSentAt" TIMESTAMP(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Passkey" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "credentialId" TEXT NOT NULL,
    "publicKey" TEXT NOT NULL,
    "counter" BIGINT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "Passkey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "hash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "RememberedDevice" (
    "hash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "passedMfa" BOOLEAN NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RememberedDevice_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "personId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("personId")
);

-- CreateTable
CREATE TABLE "TryCount" (
    "key" TEXT NOT NULL,
    "tries" INTEGER NOT NULL,
    "resetsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TryCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "ImportedRecord" (
    "schoolId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "ImportedRecord_pkey" PRIMARY KEY ("schoolId","kind","recordId","key")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "personId" TEXT,
    "kind" "LedgerKind" NOT NULL,
    "amount" INTEGER NOT NULL,
    "date" TEXT NOT NULL,
    "postedAt" TIMESTAMP(3) NOT NULL,
    "sourceId" TEXT,
    "reversesId" TEXT,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Balance" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "personId" TEXT,
    "amount" BIGINT NOT NULL,

    CONSTRAINT "Balance_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Transaction" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "payment" INTEGER NOT NULL DEFAULT 0,
    "fee" INTEGER NOT NULL DEFAULT 0,
    "credit" INTEGER NOT NULL DEFAULT 0,
    "refund" INTEGER NOT NULL DEFAULT 0,
    "adjustment" INTEGER NOT NULL DEFAULT 0,
    "method" "PaymentMethod",
    "reference" TEXT,
    "description" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "voidedAt" TIMESTAMP(3),
    "voidReason" TEXT,

    CONSTRAINT "Transaction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClosedMonth" (
    "schoolId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "closedAt" TIMESTAMP(3) NOT NULL,
    "closedBy" TEXT,

    CONSTRAINT "ClosedMonth_pkey" PRIMARY KEY ("schoolId","month")
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "accountId" TEXT,
    "name" TEXT NOT NULL,
    "otherName" TEXT,
    "searchName" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "locale" TEXT NOT NULL DEFAULT 'en',
    "role" "Role" NOT NULL,
    "instructs" BOOLEAN NOT NULL DEFAULT false,
    "onSchedule" BOOLEAN NOT NULL DEFAULT true,
    "bookingMail" BOOLEAN NOT NULL DEFAULT true,
    "isPilot" BOOLEAN NOT NULL DEFAULT false,
    "isCitizen" BOOLEAN NOT NULL DEFAULT false,
    "program" "Program",
    "birthDate" TEXT,
    "tuitionRate" INTEGER,
    "rentalRate" INTEGER,
    "payRate" INTEGER,
    "tsaClearUntil" TEXT,
    "soloUntil" TEXT,
    "medicalUntil" TEXT,
    "flightReviewUntil" TEXT,
    "securityTrainingUntil" TEXT,
    "insuranceUntil" TEXT,
    "recencyUntil" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "approvedAt" TIMESTAMP(3),
    "archivedAt" TIMESTAMP(3),

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Change" (
    "schoolId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "ids" JSONB NOT NULL,
    "bulk" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("schoolId","seq")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "operation" TEXT NOT NULL,
    "recordType" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,
    "userId" TEXT,
    "userName" TEXT,
    "userRole" "Role",
    "subject" JSONB,
    "before" JSONB,
    "after" JSONB,
    "reason" TEXT,

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OutboxMessage" (
    "id" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT,
    "onceKey" TEXT,
    "status" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "nextAttemptAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "OutboxMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RequestKey" (
    "schoolId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "contentHash" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,

    CONSTRAINT "RequestKey_pkey" PRIMARY KEY ("schoolId","kind","key")
);

-- CreateTable
CREATE TABLE "RateWindow" (
    "key" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "RateWindow_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "ReadinessOverride" (
    "id" TEXT NOT NULL,
    "bookingId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "stops" JSONB NOT NULL,
    "reason" TEXT NOT NULL,
    "byName" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ReadinessOverride_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FlightFlag" (
    "flightId" TEXT NOT NULL,
    "findings" JSONB NOT NULL,

    CONSTRAINT "FlightFlag_pkey" PRIMARY KEY ("flightId")
);

-- CreateTable
CREATE TABLE "Booking" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "type" "ActivityType" NOT NULL,
    "status" "BookingStatus" NOT NULL,
    "date" TEXT NOT NULL,
    "startTime" TEXT NOT NULL,
    "endDate" TEXT NOT NULL,
    "endTime" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "aircraftId" TEXT,
    "instructorId" TEXT,
    "studentId" TEXT,
    "pilotId" TEXT,
    "guestName" TEXT,
    "note" TEXT,
    "seriesId" TEXT,
    "cancelReason" "CancelReason",
    "cancelledAt" TIMESTAMP(3),
    "cancelledById" TEXT,
    "releasedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Booking_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Hold" (
    "bookingId" TEXT NOT NULL,
    "resourceId" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("bookingId","resourceId")
);

-- CreateTable
CREATE TABLE "School" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "changeSeq" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "School_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SiteContent" (
    "schoolId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT,
    "otherName" TEXT,
    "address" TEXT,
    "phone" TEXT,
    "email" TEXT,
    "messagingHandle" TEXT,
    "faq" JSONB,

    CONSTRAINT "SiteContent_pkey" PRIMARY KEY ("schoolId")
);

-- CreateTable
CREATE TABLE "Squawk" (
    "id" TEXT NOT NULL,
    "schoolId" TEXT NOT NULL,
    "aircraftId" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "status" "SquawkStatus" NOT NULL,
    "reportedById" TEXT,
    "reportedAt" TIMESTAMP(3) NOT NULL,
    "decidedByName" TEXT,
    "decidedAt" TIMESTAMP(3),
    "decisionNote" TEXT,
    "groundedAt" TIMESTAMP(3),
    "releasedAt" TIMESTAMP(3),

    CONSTRAINT "Squawk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecordTemplate" (
    "schoolId" TEXT NOT NULL,
    "track" "RecordTrack" NOT NULL,
    "kind" "RecordKind" NOT NULL,
    "version" INTEGER NOT NULL,
    "sections" JSONB NOT NULL,
    "retired" JSONB NOT NULL,

    CONSTRAINT "RecordTemplate_pkey" PRIMARY KEY ("schoolId","track","kind")
);

-- CreateTable
CREATE TABLE "RecordTick" (
    "personId" TEXT NOT NULL,
    "track" "RecordTrack" NOT NULL,
    "kind" "RecordKind" NOT NULL,
    "itemKey" TEXT NOT NULL,
    "completedOn" TEXT NOT NULL,
    "completedByName" TEXT NOT NULL,

    CONSTRAINT "RecordTick_pkey" PRIMARY KEY ("personId","track","kind","itemKey")
);

-- CreateIndex
CREATE INDEX "UnavailabilityRule_schoolId_resourceId_idx" ON "UnavailabilityRule"("schoolId", "resourceId");

-- CreateIndex
CREATE INDEX "Dispatch_checkedInAt_idx" ON "Dispatch"("checkedInAt");

-- CreateIndex
CREATE INDEX "PlannedInspection_itemId_idx" ON "PlannedInspection"("itemId");

-- CreateIndex
CREATE INDEX "Enquiry_schoolId_createdAt_idx" ON "Enquiry"("schoolId", "createdAt");

-- CreateIndex
CREATE INDEX "Endorsement_personId_date_idx" ON "Endorsement"("personId", "date");

-- CreateIndex
CREATE UNIQUE INDEX "PriorLogEntry_personId_source_sourceKey_key" ON "PriorLogEntry"("personId", "source", "sourceKey");

-- CreateIndex
CREATE UNIQUE INDEX "CalendarFeed_hash_key" ON "CalendarFeed"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "CalendarFeed_ownerId_subjectId_key" ON "CalendarFeed"("ownerId", "subjectId");

-- CreateIndex
CREATE INDEX "File_confirmedAt_createdAt_idx" ON "File"("confirmedAt", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "File_ownerId_ownerKind_slot_name_key" ON "File"("ownerId", "ownerKind", "slot", "name");

-- CreateIndex
CREATE INDEX "MeterReading_aircraftId_at_idx" ON "MeterReading"("aircraftId", "at");

-- CreateIndex
CREATE INDEX "MaintenanceEntry_aircraftId_id_idx" ON "MaintenanceEntry"("aircraftId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Aircraft_schoolId_tailNumber_key" ON "Aircraft"("schoolId", "tailNumber");

-- CreateIndex
CREATE INDEX "MaintenanceItem_aircraftId_idx" ON "MaintenanceItem"("aircraftId");

-- CreateIndex
CREATE UNIQUE INDEX "Flight_bookingId_key" ON "Flight"("bookingId");

-- CreateIndex
CREATE INDEX "Flight_schoolId_date_idx" ON "Flight"("schoolId", "date");

-- CreateIndex
CREATE INDEX "Flight_schoolId_type_date_idx" ON "Flight"("schoolId", "type", "date");

-- CreateIndex
CREATE INDEX "Flight_aircraftId_startsAt_idx" ON "Flight"("aircraftId", "startsAt");

-- CreateIndex
CREATE INDEX "Flight_aircraftId_date_idx" ON "Flight"("aircraftId", "date");

-- CreateIndex
CREATE INDEX "Flight_instructorId_date_idx" ON "Flight"("instructorId", "date");

-- CreateIndex
CREATE INDEX "Flight_studentId_date_idx" ON "Flight"("studentId", "date");

-- CreateIndex
CREATE INDEX "Flight_pilotId_date_idx" ON "Flight"("pilotId", "date");

-- CreateIndex
CREATE INDEX "Flight_payerId_date_idx" ON "Flight"("payerId", "date");

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_issuer_key" ON "Account"("email", "issuer");

-- CreateIndex
CREATE UNIQUE INDEX "Account_issuer_subject_key" ON "Account"("issuer", "subject");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_personId_idx" ON "ApiToken"("personId");

-- CreateIndex
CREATE INDEX "Session_accountId_idx" ON "Session"("accountId");

-- CreateIndex
CREATE INDEX "Session_personId_idx" ON "Session"("personId");

-- CreateIndex
CREATE INDEX "RefreshToken_sessionId_idx" ON "RefreshToken"("sessionId");

-- CreateIndex
CREATE INDEX "Challenge_email_kind_idx" ON "Challenge"("email", "kind");

-- CreateIndex
CREATE INDEX "Challenge_accountId_idx" ON "Challenge"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Passkey_credentialId_key" ON "Passkey"("credentialId");

-- CreateIndex
CREATE INDEX "Passkey_accountId_idx" ON "Passkey"("accountId");

-- CreateIndex
CREATE INDEX "RecoveryCode_accountId_idx" ON "RecoveryCode"("accountId");

-- CreateIndex
CREATE INDEX "RememberedDevice_accountId_idx" ON "RememberedDevice"("accountId");

-- CreateIndex
CREATE INDEX "Invitation_hash_idx" ON "Invitation"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "LedgerEntry_reversesId_key" ON "LedgerEntry"("reversesId");

-- CreateIndex
CREATE INDEX "LedgerEntry_personId_date_idx" ON "LedgerEntry"("personId", "date");

-- CreateIndex
CREATE INDEX "LedgerEntry_schoolId_date_idx" ON "LedgerEntry"("schoolId", "date");

-- CreateIndex
CREATE INDEX "LedgerEntry_sourceId_idx" ON "LedgerEntry"("sourceId");

-- CreateIndex
CREATE UNIQUE INDEX "Balance_personId_key" ON "Balance"("personId");

-- CreateIndex
CREATE INDEX "Balance_schoolId_idx" ON "Balance"("schoolId");

-- CreateIndex
CREATE INDEX "Transaction_personId_date_idx" ON "Transaction"("personId", "date");

-- CreateIndex
CREATE INDEX "Transaction_schoolId_date_idx" ON "Transaction"("schoolId", "date");

-- CreateIndex
CREATE INDEX "Person_schoolId_searchName_idx" ON "Person"("schoolId", "searchName");

-- CreateIndex
CREATE UNIQUE INDEX "Person_schoolId_email_key" ON "Person"("schoolId", "email");

-- CreateIndex
CREATE UNIQUE INDEX "Person_accountId_schoolId_key" ON "Person"("accountId", "schoolId");

-- CreateIndex
CREATE INDEX "Change_at_idx" ON "Change"("at");

-- CreateIndex
CREATE INDEX "AuditEvent_schoolId_at_id_idx" ON "AuditEvent"("schoolId", "at", "id");

-- CreateIndex
CREATE INDEX "AuditEvent_schoolId_recordType_at_idx" ON "AuditEvent"("schoolId", "recordType", "at");

-- CreateIndex
CREATE INDEX "AuditEvent_recordId_idx" ON "AuditEvent"("recordId");

-- CreateIndex
CREATE INDEX "AuditEvent_userId_at_idx" ON "AuditEvent"("userId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "OutboxMessage_onceKey_key" ON "OutboxMessage"("onceKey");

-- CreateIndex
CREATE INDEX "OutboxMessage_status_nextAttemptAt_idx" ON "OutboxMessage"("status", "nextAttemptAt");

-- CreateIndex
CREATE INDEX "ReadinessOverride_bookingId_idx" ON "ReadinessOverride"("bookingId");

-- CreateIndex
CREATE INDEX "Booking_schoolId_date_idx" ON "Booking"("schoolId", "date");

-- CreateIndex
CREATE INDEX "Booking_schoolId_status_date_idx" ON "Booking"("schoolId", "status", "date");

-- CreateIndex
CREATE INDEX "Booking_seriesId_idx" ON "Booking"("seriesId");

-- CreateIndex
CREATE INDEX "Booking_aircraftId_date_idx" ON "Booking"("aircraftId", "date");

-- CreateIndex
CREATE INDEX "Booking_instructorId_date_idx" ON "Booking"("instructorId", "date");

-- CreateIndex
CREATE INDEX "Booking_studentId_date_idx" ON "Booking"("studentId", "date");

-- CreateIndex
CREATE INDEX "Booking_pilotId_date_idx" ON "Booking"("pilotId", "date");

-- CreateIndex
CREATE INDEX "Hold_resourceId_endsAt_idx" ON "Hold"("resourceId", "endsAt");

-- CreateIndex
CREATE INDEX "Squawk_schoolId_reportedAt_idx" ON "Squawk"("schoolId", "reportedAt");

-- CreateIndex
CREATE INDEX "Squawk_aircraftId_status_idx" ON "Squawk"("aircraftId", "status");

-- AddForeignKey
ALTER TABLE "Airport" ADD CONSTRAINT "Airport_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AirportList" ADD CONSTRAINT "AirportList_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UnavailabilityRule" ADD CONSTRAINT "UnavailabilityRule_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dispatch" ADD CONSTRAINT "Dispatch_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlannedInspection" ADD CONSTRAINT "PlannedInspection_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enquiry" ADD CONSTRAINT "Enquiry_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endorsement" ADD CONSTRAINT "Endorsement_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endorsement" ADD CONSTRAINT "Endorsement_instructorId_fkey" FOREIGN KEY ("instructorId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PriorLogEntry" ADD CONSTRAINT "PriorLogEntry_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PriorTotals" ADD CONSTRAINT "PriorTotals_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RequirementConfirmation" ADD CONSTRAINT "RequirementConfirmation_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "File" ADD CONSTRAINT "File_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MeterReading" ADD CONSTRAINT "MeterReading_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintenanceEntry" ADD CONSTRAINT "MaintenanceEntry_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Aircraft" ADD CONSTRAINT "Aircraft_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintenanceItem" ADD CONSTRAINT "MaintenanceItem_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_instructorId_fkey" FOREIGN KEY ("instructorId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Flight" ADD CONSTRAINT "Flight_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RefreshToken" ADD CONSTRAINT "RefreshToken_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Passkey" ADD CONSTRAINT "Passkey_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecoveryCode" ADD CONSTRAINT "RecoveryCode_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RememberedDevice" ADD CONSTRAINT "RememberedDevice_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Balance" ADD CONSTRAINT "Balance_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Transaction" ADD CONSTRAINT "Transaction_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Transaction" ADD CONSTRAINT "Transaction_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClosedMonth" ADD CONSTRAINT "ClosedMonth_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Person" ADD CONSTRAINT "Person_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Person" ADD CONSTRAINT "Person_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadinessOverride" ADD CONSTRAINT "ReadinessOverride_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FlightFlag" ADD CONSTRAINT "FlightFlag_flightId_fkey" FOREIGN KEY ("flightId") REFERENCES "Flight"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_instructorId_fkey" FOREIGN KEY ("instructorId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_pilotId_fkey" FOREIGN KEY ("pilotId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SiteContent" ADD CONSTRAINT "SiteContent_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Squawk" ADD CONSTRAINT "Squawk_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Squawk" ADD CONSTRAINT "Squawk_aircraftId_fkey" FOREIGN KEY ("aircraftId") REFERENCES "Aircraft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordTemplate" ADD CONSTRAINT "RecordTemplate_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "School"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordTick" ADD CONSTRAINT "RecordTick_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
