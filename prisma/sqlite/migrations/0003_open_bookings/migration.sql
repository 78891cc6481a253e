-- CreateIndex
CREATE INDEX "Booking_aircraftId_status_date_idx" ON "Booking"("aircraftId", "status", "date");
